import type { Row, Sheet, TableFile } from './sheet';

/** For each field, the headings that mean it, the likeliest first, in lower case with letters and digits only. */
export type Headings<Field extends string> = Record<Field, string[]>;

export interface Table<Field extends string = string> {
  header: Row | undefined;
  /** Each field's column, by its index. */
  columns: Partial<Record<Field, number>>;
  rows: Row[];
}

/** A file's tables, each as a sheet of its own, and the index of the one to show first. */
export type Tables = TableFile & { likeliest: number };

/** How many filled rows are searched for the header. */
export const HEADER_DEPTH = 100;

// "Marks (optional)", "MARKS*" and "Marks - max 10" are all "marks".
export const plainHeading = (heading: string): string =>
  heading
    .slice(0, 200)
    .toLowerCase()
    .replace(/\(.*\)| [-–] (max|up to|choose|optional|required)\b.*|[^a-z0-9]/g, '');

/** A column goes to the first field that names it. */
export function columnsIn<Field extends string>({ cells }: Row, headings: Headings<Field>): Table<Field>['columns'] {
  const free = cells.map(plainHeading);
  const columns: Table<Field>['columns'] = {};
  for (const [field, names] of Object.entries<string[]>(headings)) {
    const index = names.map((name) => free.indexOf(name)).find((found) => found >= 0);
    if (index === undefined) continue;
    columns[field as Field] = index;
    free[index] = '';
  }
  return columns;
}

const wording = ({ cells }: Row): string =>
  cells
    .map((cell) => cell.toLowerCase())
    .join()
    .replace(/,+$/, '');

/** Lists that were joined together repeat their header. */
export function rowsUnder(header: Row, rows: Row[]): Row[] {
  const repeated = wording(header);
  return rows.filter((row) => row.number > header.number && wording(row) !== repeated);
}

/** The header is the row that names the most fields, and at least two. Whatever stands above it is a title. */
export function findTable<Field extends string>({ rows }: Sheet, headings: Headings<Field>): Table<Field> | undefined {
  const candidates = rows.slice(0, HEADER_DEPTH).map((header) => ({ header, columns: columnsIn(header, headings) }));
  const named = ({ columns }: { columns: object }): number => Object.keys(columns).length;
  const [best] = candidates.filter((candidate) => named(candidate) >= 2).sort((a, b) => named(b) - named(a));
  return best && { ...best, rows: rowsUnder(best.header, rows) };
}

type IsHeader = (row: Row, next: Row) => boolean;

/** Cuts a sheet at each header that differs from the one before, so that no row is read by another table's headings. */
function split(sheet: Sheet, isHeader: IsHeader): Sheet[] {
  const headers = sheet.rows.filter((row, index) => {
    const next = sheet.rows[index + 1];
    return next && isHeader(row, next);
  });
  const cuts = headers.filter((header, index) => wording(header) !== wording(headers[index - 1] ?? header));
  const starts = [1, ...cuts.map(({ number }) => number)];
  if (starts.length === 1) return [sheet];
  return starts.map((start, index) => {
    const within = (number: number): boolean => number >= start && number < (starts[index + 1] ?? Infinity);
    return {
      ...sheet,
      name: sheet.name ? `${sheet.name} from row ${start}` : `From row ${start}`,
      rows: sheet.rows.filter(({ number }) => within(number)),
      hiddenRows: sheet.hiddenRows.filter(within),
    };
  });
}

/** `likeness` says how much a sheet looks like what the importer wants. */
export function tablesIn(file: TableFile, isHeader: IsHeader, likeness: (sheet: Sheet) => number): Tables {
  const sheets = file.sheets.flatMap((sheet) => split(sheet, isHeader));
  const scores = sheets.map(likeness);
  return { ...file, sheets, likeliest: scores.indexOf(Math.max(...scores)) };
}
