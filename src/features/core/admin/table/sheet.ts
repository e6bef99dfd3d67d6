import { formatNumber } from '@/domain/core/checks';

export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  /** As the spreadsheet shows them. Those in hidden columns are empty. */
  cells: string[];
}

export interface Sheet {
  /** Empty for a CSV. */
  name: string;
  /** Those that can be seen, and hold something. */
  rows: Row[];
  /** The numbers of the hidden rows, and the indexes of the hidden columns, that hold something. */
  hiddenRows: number[];
  hiddenColumns: number[];
}

/** Text in a code page, which a file does not name: the same bytes are `Zoë` in one, and Arabic letters in another. */
export interface UnsureText {
  encoding: string;
  /** The first words that another encoding would change. */
  sample: string;
}

export interface TableFile {
  /** Those that can be seen, and hold something. */
  sheets: Sheet[];
  hiddenSheets: string[];
  unsure?: UnsureText | undefined;
}

/** Checked before a table's rows are built, since the file is read on a phone. */
export const MOST = { rows: 50_000, columns: 256, lineLength: 50_000, unpackedBytes: 30 * 1024 * 1024 };
export const SIZE_LIMIT = `the limit is ${formatNumber(MOST.rows)} rows and ${MOST.columns} columns`;

export function tidyCell(cell: string): string {
  // The apostrophe is what our own export puts before text that looks like a formula.
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\u00a0/g, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** The indexes of the columns that hold something, in order. */
export function filledColumns(rows: Row[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) for (const [index, cell] of cells.entries()) if (cell) filled.add(index);
  return [...filled].sort((a, b) => a - b);
}
