import Papa from 'papaparse';
import { decodeText } from '@/domain/core/decode-text';
import { LIMITS, tooBig } from '@/domain/core/limits';

export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Rows that hold something. A workbook has one of these for each sheet. */
export type Sheet = Row[];

const DELIMITERS = ['\t', ';', ',', '|'];

function tidyCell(cell: string): string {
  // The apostrophe is what our own export puts before text that looks like a formula.
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\u00a0/g, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

function toSheet(grid: string[][]): Sheet {
  return grid
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** How much like a table this reading is: cells in rows of one width count, and stray quotes count against. */
function likeness({ data, errors }: Papa.ParseResult<string[]>): number {
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of data) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  const best = Math.max(
    0,
    ...Array.from(rowsOfWidth, ([width, rows]) => (width > 1 ? rows * rows * Math.log(width) : 0)),
  );
  return best / (1 + errors.length);
}

/** CSV with any usual delimiter, or cells copied from a spreadsheet. */
export function readPasted(pasted: string): Sheet {
  const text = pasted.replace(/\r\n?/g, '\n').replace('\u001a', '');
  const [hint = '', told] = /^"?sep=(.)"?\n/i.exec(text) ?? [];
  // Papa's own guess is thrown by a title above the header, and by commas in the sentences of a tabbed paste.
  const [reading] = (told ? [told] : DELIMITERS)
    .map((delimiter) => {
      // A space after the delimiter would make the quotes that follow it part of the text.
      const body = text
        .slice(hint.length)
        .replace(/"(?:[^"]|"")*"|([,;]) +(?=")/g, (whole, mark) => (mark === delimiter ? mark : whole));
      return Papa.parse<string[]>(body, { delimiter, newline: '\n' });
    })
    .sort((a, b) => likeness(b) - likeness(a));
  const open = reading?.errors.find(({ code }) => code === 'MissingQuotes' || code === 'InvalidQuotes');
  const how =
    open?.code === 'MissingQuotes' ? 'that is not closed. Close or remove it' : 'in the middle of a cell. Remove it';
  if (open) throw new Error(`Row ${(open.row ?? 0) + 1} has a quotation mark ${how}.`);
  return toSheet(reading?.data ?? []);
}

/** Goes by the content, whatever the file is called. */
export async function readTable(file: Blob): Promise<Sheet[]> {
  const problem = tooBig('table', file.size, LIMITS.tableBytes);
  if (problem) throw new Error(problem);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') return (await (await import('./read-workbook')).readWorkbook(bytes)).map(toSheet);
  if (start === '\xd0\xcf\x11\xe0')
    throw new Error('This is an old .xls or a locked workbook. Save it as .xlsx or CSV, with no password.');
  const text = decodeText(bytes);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a picture or a PDF from text
  if (start === '%PDF' || /[\u0000-\u0008\ufffd]/.test(text.slice(0, 2000)))
    throw new Error('This file is not a table. Choose a CSV or .xlsx file.');
  return [readPasted(text)];
}
