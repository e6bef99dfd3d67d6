import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** A sheet's rows, alone or with SheetJS's own keys, such as `!rows` and `!merges`. */
type TestSheet = unknown[][] | (WorkSheet & { rows: unknown[][]; hidden?: boolean });

/** For tests: an .xlsx with these sheets, by name. */
export function workbook(sheets: Record<string, TestSheet>): Buffer {
  const book = utils.book_new();
  for (const [name, sheet] of Object.entries(sheets)) {
    const { rows, hidden, ...more } = Array.isArray(sheet) ? { rows: sheet, hidden: false } : sheet;
    utils.book_append_sheet(book, { ...utils.aoa_to_sheet(rows), ...more }, name);
    utils.book_set_sheet_visibility(book, name, hidden ? 1 : 0);
  }
  return write(book, { type: 'buffer', bookSST: true });
}

/** The same workbook with its XML changed. Each edit is a part's path and a function from its text to the new text. */
export function edited(bytes: Uint8Array, edits: Record<string, (xml: string) => string>): Buffer {
  const parts = unzipSync(bytes);
  for (const [path, edit] of Object.entries(edits)) {
    const before = parts[path] ? strFromU8(parts[path]) : '';
    const after = edit(before);
    if (after === before) throw new Error(`The edit changed nothing in ${path}.`);
    parts[path] = strToU8(after);
  }
  return Buffer.from(zipSync(parts, { level: 1 }));
}

export const FIRST_SHEET = 'xl/worksheets/sheet1.xml';
export const formatted = (value: number, format: string): CellObject => ({ t: 'n', v: value, z: format });
export const DIVISION_BY_ZERO: CellObject = { t: 'e', v: 7 };
