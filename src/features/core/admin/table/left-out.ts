import type { Table } from './columns';
import { columnLetter, filledColumns, type Sheet, type TableFile } from './sheet';

const MOST_NAMED = 12;

function listOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? `, and ${more} more` : '');
}

/** 4, 5 and 7 become "rows 4 to 5" and "row 7". */
function runsOf(numbers: number[]): string[] {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts.map((first, index) => (first === lasts[index] ? `row ${first}` : `rows ${first} to ${lasts[index]}`));
}

/** What the file holds that importing this table does not take: a line for each sort of thing. */
export function leftOut(file: TableFile, sheet: Sheet, { header, rows, columns }: Table): string[] {
  const unused = filledColumns(rows).filter((index) => !Object.values(columns).includes(index));
  const column = (index: number): string =>
    columnLetter(index) + (header?.cells[index] ? ` (${header.cells[index].slice(0, 40)})` : '');
  const above = sheet.rows.map(({ number }) => number).filter((number) => number < (header?.number ?? 0));
  return Object.entries({
    'Hidden or filtered': runsOf(sheet.hiddenRows),
    'Hidden columns': sheet.hiddenColumns.map(columnLetter),
    'Above the headings': runsOf(above),
    'Unused columns': unused.map(column),
    'Other tables': file.sheets.filter((other) => other !== sheet).map(({ name }) => name),
    'Hidden sheets': file.hiddenSheets,
  })
    .filter(([, names]) => names.length > 0)
    .map(([sort, names]) => `${sort}: ${listOf(names)}`);
}
