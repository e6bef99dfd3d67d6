import { DETAIL_LABELS } from '@/domain/register/details';
import { readPhoneCell } from '@/features/core/admin/table/cells';
import {
  HEADER_DEPTH,
  plainHeading,
  rowsUnder,
  type Table,
  type Tables,
  tablesIn,
} from '@/features/core/admin/table/columns';
import { columnLetter, type Row, type Sheet, type TableFile } from '@/features/core/admin/table/sheet';
import { DETAIL_HEADINGS, type Detail, detailOf, readYear } from './read-details';

export const FIELDS = {
  name: 'Name',
  middleName: 'Middle name',
  moreName: 'Rest of the name',
  email: 'Email',
  phone: 'Phone',
  brotherOrSister: DETAIL_LABELS.brotherOrSister,
  college: DETAIL_LABELS.collegeId,
  courseOfStudy: DETAIL_LABELS.courseOfStudy,
  finishingYear: DETAIL_LABELS.finishingYear,
  hall: DETAIL_LABELS.hallId,
  studentNumber: DETAIL_LABELS.studentNumber,
};
export type Field = keyof typeof FIELDS;

export interface MemberTable extends Table<Field> {
  /** What each column is called, for choosing among them. */
  labels: string[];
  /** A column's index, or -1 for none. */
  columns: Record<Field, number>;
}

const SAMPLE = 200;
const isEmail = (cell: string): boolean => /\S@[^\s@]+\.\S/.test(cell);
const isPhone = (cell: string): boolean =>
  !readPhoneCell(cell).problem && !/[/:]\d{1,4}([/: ]|$)|^\d{4}-\d\d-/.test(cell);
const isName = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !/[\d@]/.test(cell);

// Whole questions head a form's columns, so a heading is matched by what it contains.
const SOMEONE_ELSE =
  /\b(kin|parents?|guardians?|emergency|father|mother)\b|(course|program(me)?|hall|hostel|school|faculty|college|university|district|mosque|association)\W*name|name of (\w+ )?(course|program(me)?|hall|hostel|school|faculty|college|university|district|mosque|association)\b(?! student| member)/i;
/** Such as "Phone 1 - Label" and "Phonetic First Name", in a list of contacts. */
const NOT_THE_VALUE = /^phonetic|^nickname|^organi[sz]ation|\d(label|type)$|^name(prefix|suffix)/;
const HEADINGS = {
  first: /(first|given|fore)name/,
  last: /surname|(last|family)name/,
  middle: /(middle|other|additional)name/,
  second: /secondname/,
  name: /name|^student$|^member$/,
  email: /mail|^username$/,
  phone: /phone|mobile|^mob|whatsapp|^tel|contact|^cell/,
};

function kindOf(cell: string): string | undefined {
  const heading = plainHeading(cell);
  if (isEmail(cell) || SOMEONE_ELSE.test(cell) || NOT_THE_VALUE.test(heading)) return undefined;
  if (HEADINGS.email.test(heading)) return 'email';
  return Object.entries(HEADINGS).find(([, pattern]) => pattern.test(heading))?.[0];
}

const NAME_KINDS = ['first', 'last', 'name'];
const isNameHeading = (cell: string): boolean =>
  /^(full|first|sur|students?|members?)?names?$/.test(plainHeading(cell));

/** The row that names the most kinds of column, above the first member. */
function headerOf(rows: Row[]): Row | undefined {
  function kinds({ cells }: Row): number {
    const found = new Set(cells.map(kindOf).filter(Boolean));
    // "Nile Hall" reads like a heading too, so details count only beside the heading of a name.
    const details = NAME_KINDS.some((kind) => found.has(kind)) ? new Set(cells.map(detailOf).filter(Boolean)).size : 0;
    return found.size + details + Number(cells.some(isNameHeading));
  }
  const candidates = rows
    .slice(0, HEADER_DEPTH)
    .filter(({ cells }) => !cells.some((cell) => isEmail(cell) || isPhone(cell)));
  const [best] = candidates.sort((a, b) => kinds(b) - kinds(a) || b.number - a.number);
  if (best && kinds(best) >= 2) return best;
  // Headings in words that we do not know: a full row just above the first email.
  const first = rows.findIndex(({ cells }) => cells.some(isEmail));
  const above = rows[first - 1];
  return above?.cells[rows[first]?.cells.findIndex(isEmail) ?? -1] ? above : undefined;
}

/** The columns that make up a name, in the order in which it is said. `headed` finds a kind's column, or gives -1. */
function nameColumns(headed: (kind: string) => number, header: Row | undefined, sample: Row[]): number[] {
  const whole = headed('name');
  const parts = ['first', 'middle', 'second', 'last'].map(headed).filter((index) => index >= 0);
  const inParts = headed('first') >= 0 && parts.length > 1 && !/full/i.test(header?.cells[whole] ?? '');
  if (inParts || whole < 0) return parts;
  const addsToWhole = (part: number): boolean => {
    const filled = sample
      .map(({ cells }) => [cells[whole] ?? '', cells[part] ?? ''].map((cell) => cell.toLowerCase()))
      .filter(([, text]) => text);
    return filled.filter(([name = '', text = '']) => !name.includes(text)).length >= filled.length / 2;
  };
  return [whole, ...parts.filter(addsToWhole)];
}

/** By the headings, and where they do not tell, by what the cells hold. */
export function guessTable(sheet: Sheet): MemberTable {
  const header = headerOf(sheet.rows);
  const rows = header ? rowsUnder(header, sheet.rows) : sheet.rows;
  const sample = rows.slice(0, SAMPLE);
  const indexes = Array.from(
    { length: rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0) },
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

  // Under headings that we know, a course or a hall must not be taken for the name, nor a student number for a phone.
  const guess = (fits: (cell: string) => boolean): number => (kinds.some(Boolean) ? -1 : byContent(fits));

  function detail(wanted: Detail): number {
    const heading = (index: number): string => header?.cells[index] ?? '';
    const headedSo = indexes.filter((index) => !kinds[index] && detailOf(heading(index)) === wanted);
    // A column headed just "Year" more often holds the year of study, so there the cells decide.
    const holdsYears = (index: number): boolean =>
      /year.|.year/.test(plainHeading(heading(index))) ||
      share(index, (cell) => /^\d{4}$/.test(readYear(cell).value)) > 0;
    const fitting = wanted === 'finishingYear' ? headedSo.filter(holdsYears) : headedSo;
    return either(
      ...DETAIL_HEADINGS[wanted].map(
        (pattern) => fitting.find((index) => pattern.test(plainHeading(heading(index)))) ?? -1,
      ),
    );
  }

  const [name = guess(isName), ...rest] = nameColumns((kind) => headed(kind, isName), header, sample);
  return {
    header,
    rows,
    labels: indexes.map(
      (index) => `${columnLetter(index)}: ${(header?.cells[index] || sample[0]?.cells[index] || 'empty').slice(0, 40)}`,
    ),
    columns: {
      name,
      middleName: rest.at(-2) ?? -1,
      moreName: rest.at(-1) ?? -1,
      email: either(headed('email', isEmail), byContent(isEmail)),
      phone: either(headed('phone', isPhone), guess(isPhone)),
      brotherOrSister: detail('brotherOrSister'),
      college: detail('college'),
      courseOfStudy: detail('courseOfStudy'),
      finishingYear: detail('finishingYear'),
      hall: detail('hall'),
      studentNumber: detail('studentNumber'),
    },
  };
}

/** The heading of a name beside that of a detail or a phone, or beside that of an email with an address under it. */
function isHeader({ cells }: Row, next: Row): boolean {
  if (cells.some(isEmail)) return false;
  const kinds = cells.map(kindOf);
  const besideName = cells.some((cell, index) => detailOf(cell) || kinds[index] === 'phone');
  if (cells.some(isNameHeading) && besideName && !next.cells.some(isNameHeading)) return true;
  const overEmail = kinds.some((kind, index) => kind === 'email' && isEmail(next.cells[index] ?? ''));
  return overEmail && kinds.some((kind) => kind && kind !== 'email' && kind !== 'phone');
}

/** A row with a way to reach its person counts most, so that a page of notes does not outweigh a short list. */
function likeness({ rows }: Sheet): number {
  const contacts = rows.filter(({ cells }) => cells.some((cell) => isEmail(cell) || isPhone(cell))).length;
  return contacts + (rows.slice(0, HEADER_DEPTH).some(({ cells }) => cells.some(isNameHeading)) ? rows.length / 10 : 0);
}

export const memberTables = (file: TableFile): Tables => tablesIn(file, isHeader, likeness);
