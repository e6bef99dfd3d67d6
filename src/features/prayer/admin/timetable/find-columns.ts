import type { Column } from '@/domain/prayer/timetable';
import { COLUMNS, columnName } from '@/domain/prayer/timetable-days';
import { HEADER_DEPTH, rowsUnder, type Tables, tablesIn } from '@/features/core/admin/table/columns';
import { columnLetter, filledColumns, type Row, type Sheet, type TableFile } from '@/features/core/admin/table/sheet';
import { joinMonths, type SheetRow } from './join-months';
import type { Answers, Ask } from './questions';
import { isIftar, kindsIn, subjectsIn } from './words';

/** A table's headings, which may take two rows in the file, and the rows under them. */
export interface Grid {
  header: Row;
  rows: SheetRow[];
  /** The text above the headings, which may name the month. */
  titles: string[];
}

const holdsTimes = ({ cells }: Row): boolean => cells.some((cell) => /\d[:.h]\d\d/.test(cell));

/** At least two cells, each naming a prayer of its own. A title or a footnote names them all in one. */
function isHeader(row: Row): boolean {
  if (holdsTimes(row)) return false;
  const named = row.cells.map(subjectsIn).filter(({ length }) => length === 1);
  return new Set(named.flat()).size >= 2;
}

export function timetablesIn(file: TableFile): Tables {
  const sheets = joinMonths(file.sheets, (sheet) => findGrid(sheet)?.header);
  return tablesIn({ ...file, sheets }, isHeader, (sheet) => Math.min(findGrid(sheet)?.rows.length ?? 0, 1));
}

/** A row such as "Begins, Jamaat, Begins, Jamaat". */
const namesKinds = (row: Row | undefined): row is Row =>
  !!row &&
  !holdsTimes(row) &&
  new Set(
    row.cells
      .map(kindsIn)
      .filter(({ length }) => length === 1)
      .flat(),
  ).size === 2;

/** An upper heading is merged across its columns, so only the first of them holds it. */
function joined(upper: Row, lower: Row): Row {
  let above = '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const below = lower.cells[index] ?? '';
    above = upper.cells[index] || (below && above);
    return above === below ? below : `${above} ${below}`.trim();
  });
  return { number: upper.number, cells };
}

export function findGrid({ rows }: Sheet): Grid | undefined {
  const at = rows.slice(0, HEADER_DEPTH).findIndex(isHeader);
  const [above, named, below] = [rows[at - 1], rows[at], rows[at + 1]];
  if (!named) return undefined;
  const header = namesKinds(below) ? joined(named, below) : namesKinds(above) ? joined(above, named) : named;
  return {
    header,
    rows: rowsUnder(named, rows).filter((row) => !namesKinds(row)),
    titles: rows.slice(0, at).flatMap(({ cells }) => cells),
  };
}

/** `G: asr_mithl_1, 15:37` */
export function describeColumn({ header, rows }: Grid, index: number): string {
  const sample = rows.find(({ cells }) => cells[index])?.cells[index];
  return `${columnLetter(index)}: ${[header.cells[index], sample].filter(Boolean).join(', ').slice(0, 40)}`;
}

/** What each heading says that its column holds. A bare "Iqama" belongs to the prayer on its left. */
function readHeadings({ cells }: Row): (Column | undefined)[] {
  const hasMaghrib = cells.some((cell) => subjectsIn(cell).includes('Maghrib') && !kindsIn(cell).includes('iqama'));
  let prayer: Exclude<ReturnType<typeof subjectsIn>[number], 'Sunrise'> | undefined;
  return cells.map((cell) => {
    const subject = subjectsIn(cell)[0] ?? (!hasMaghrib && isIftar(cell) ? 'Maghrib' : undefined);
    if (subject === 'Sunrise') return subject;
    prayer = subject ?? prayer;
    const isIqama = kindsIn(cell).join() === 'iqama' && !/\b(jum|fri)/i.test(cell);
    return isIqama && prayer ? (`${prayer}Iqama` as const) : subject;
  });
}

/** Mosques keep the iqamas in a file of their own, under the same headings as the adhans. */
function holdsIqamas(held: (Column | undefined)[], names: string[], ask: Ask): boolean {
  if (held.some((column) => column?.endsWith('Iqama'))) return false;
  const [named] = names.map(kindsIn).find(({ length }) => length === 1) ?? [];
  const suggested = named ?? (held.includes('Sunrise') ? 'adhan' : undefined);
  const options = [
    { value: 'adhan', label: 'Adhan' },
    { value: 'iqama', label: 'Iqama' },
  ];
  const hint = named ? 'From the file’s name or title.' : suggested && 'It has a column for sunrise.';
  return ask({ id: 'kind', label: 'These are the times of the', options, hint }, suggested) === 'iqama';
}

export type TimeColumns = Partial<Record<Column, number>>;

/** Where each time is. An answer under a column's name overrules the headings, and -1 leaves that time out. */
export function findColumns(grid: Grid, names: string[], answers: Answers, ask: Ask): TimeColumns {
  const filled = filledColumns(grid.rows);
  let held = readHeadings(grid.header);
  if (holdsIqamas(held, names, ask))
    held = held.map((column) => (column && column !== 'Sunrise' ? (`${column}Iqama` as Column) : undefined));
  const columns: TimeColumns = {};
  for (const column of COLUMNS) {
    const options = filled
      .filter((index) => held[index] === column)
      .map((index) => ({ value: String(index), label: describeColumn(grid, index) }));
    const isOpen = options.length > 1 && (!answers[column] || options.some(({ value }) => value === answers[column]));
    const label = `Which ${columnName(column)} does the mosque go by?`;
    const hint = column === 'Asr' ? 'The later one is the Hanafi Asr.' : undefined;
    const chosen = isOpen ? ask({ id: column, label, options, hint }) : (answers[column] ?? options[0]?.value);
    if (chosen && chosen !== '-1') columns[column] = Number(chosen);
  }
  return columns;
}
