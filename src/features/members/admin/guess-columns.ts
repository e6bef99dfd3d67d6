import { plainHeading, readPhoneCell } from '@/features/core/admin/table/columns';
import type { Row, Sheet } from '@/features/core/admin/table/read-table';

export const FIELDS = { name: 'Name', moreName: 'Rest of the name', email: 'Email', phone: 'Phone' };
export type Field = keyof typeof FIELDS;
/** A column's index, or -1 for none. */
type Columns = Record<Field, number>;

export interface MemberTable {
  /** What each column is called, for choosing among them. */
  labels: string[];
  rows: Row[];
  columns: Columns;
}

const SAMPLE = 200;
const isEmail = (cell: string): boolean => /\S@\S+\.\S/.test(cell);
const isPhone = (cell: string): boolean =>
  !readPhoneCell(cell).problem && !/[/:]\d{1,4}([/: ]|$)|^\d{4}-\d\d-/.test(cell);
const isName = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !/[\d@]/.test(cell);

// Whole questions head a form's columns, so a heading is matched by what it contains.
const SOMEONE_ELSE =
  /\b(kin|parents?|guardians?|emergency|father|mother)\b|(course|program(me)?|hall|hostel|school|faculty|college|university|district|mosque|association)\W*name|name of (\w+ )?(course|program(me)?|hall|hostel|school|faculty|college|university|district|mosque|association)\b(?! student| member)/i;
const HEADINGS = {
  first: /(first|given|fore|other)names?/,
  last: /surname|(last|family|second)name/,
  name: /name|^student$|^member$/,
  email: /mail|^username$/,
  phone: /phone|mobile|^mob|whatsapp|^tel|contact|^cell/,
};

function kindOf(cell: string): string | undefined {
  const heading = plainHeading(cell);
  if (isEmail(cell) || SOMEONE_ELSE.test(cell)) return undefined;
  if (HEADINGS.email.test(heading)) return 'email';
  return Object.entries(HEADINGS).find(([, pattern]) => pattern.test(heading))?.[0];
}

/** The row that names the most kinds of column, above the first member. */
function headerOf(sheet: Sheet): Row | undefined {
  const kinds = ({ cells }: Row): number => new Set(cells.map(kindOf).filter(Boolean)).size;
  const candidates = sheet.slice(0, 30).filter(({ cells }) => !cells.some(isEmail));
  const [best] = candidates.sort((a, b) => kinds(b) - kinds(a) || b.number - a.number);
  if (best && kinds(best) >= 2) return best;
  // Headings in words that we do not know: a full row just above the first email.
  const first = sheet.findIndex(({ cells }) => cells.some(isEmail));
  const above = sheet[first - 1];
  return above?.cells[sheet[first]?.cells.findIndex(isEmail) ?? -1] ? above : undefined;
}

function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** By the headings, and where they do not tell, by what the cells hold. */
export function guessTable(sheet: Sheet): MemberTable {
  const header = headerOf(sheet);
  // Lists that were joined together repeat their header.
  const rows = sheet.filter(
    ({ number, cells }) => !header || (number > header.number && cells.join() !== header.cells.join()),
  );
  const sample = rows.slice(0, SAMPLE);
  const indexes = Array.from(
    { length: Math.min(200, Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length))) },
    (_, index) => index,
  );
  const share = (index: number, fits: (cell: string) => boolean): number =>
    sample.filter(({ cells }) => fits(cells[index] ?? '')).length / sample.length;
  const kinds = indexes.map((index) => kindOf(header?.cells[index] ?? ''));
  const headed = (kind: string, fits: (cell: string) => boolean): number =>
    indexes
      .filter((index) => kinds[index] === kind)
      .sort((a, b) => Math.round(4 * share(b, fits)) - Math.round(4 * share(a, fits)))[0] ?? -1;
  const byContent = (fits: (cell: string) => boolean): number =>
    indexes.find((index) => share(index, fits) >= 0.5) ?? -1;
  const either = (...found: number[]): number => found.find((index) => index >= 0) ?? -1;

  const [whole, first, last] = ['name', 'first', 'last'].map((kind) => headed(kind, isName)) as [
    number,
    number,
    number,
  ];
  const inParts = first >= 0 && last >= 0 && !/full/i.test(header?.cells[whole] ?? '');
  const rest = either(last, first);
  const alreadyWhole =
    sample.filter(({ cells }) => cells[whole]?.includes(cells[rest] ?? '')).length > sample.length / 2;
  // Under headings that we know, a course or a hall must not be taken for the name, nor a student number for a phone.
  const guess = (fits: (cell: string) => boolean): number => (kinds.some(Boolean) ? -1 : byContent(fits));
  return {
    rows,
    labels: indexes.map(
      (index) => `${columnLetter(index)}: ${(header?.cells[index] || sample[0]?.cells[index] || 'empty').slice(0, 40)}`,
    ),
    columns: {
      name: inParts ? first : either(whole, first, last, guess(isName)),
      moreName: inParts ? last : whole < 0 || alreadyWhole ? -1 : rest,
      email: either(headed('email', isEmail), byContent(isEmail)),
      phone: either(headed('phone', isPhone), guess(isPhone)),
    },
  };
}

/** Of a workbook's sheets, the one with the most addresses in it. */
export function likeliestSheet(sheets: Sheet[]): number {
  const emails = sheets.map(
    (sheet) => sheet.filter(({ cells }) => cells.some(isEmail)).length || Math.min(sheet.length, 1) / 2,
  );
  return emails.indexOf(Math.max(...emails));
}
