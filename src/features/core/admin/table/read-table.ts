import Papa from 'papaparse';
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

/** Text in a code page, which a file does not name: the same bytes are `Zoë` in one, and Arabic letters in another. */
export interface UnsureText {
  encoding: string;
  /** The first words that another encoding would change. */
  sample: string;
}

export interface TableFile {
  sheets: Sheet[];
  unsure?: UnsureText | undefined;
}

const NOT_A_TABLE = 'This file is not a table. Choose a CSV or .xlsx file.';

const notDownloaded = (): Promise<never> =>
  Promise.reject(
    new Error('The reader for this file could not be downloaded. Check the connection, and choose it again.'),
  );

function sampleOf(text: string): string | undefined {
  const at = text.search(/\P{ASCII}/u);
  return at < 0 ? undefined : /.{0,30}\P{ASCII}.{0,60}/u.exec(text.slice(Math.max(0, at - 30), at + 200))?.[0];
}

async function readCsv(bytes: Uint8Array, chosen: string | undefined): Promise<TableFile> {
  // Loaded only now, since the detector is large and a workbook does not need it.
  const { decodeText, detectEncoding } = await import('@/domain/core/decode-text').catch(notDownloaded);
  const detected = detectEncoding(bytes);
  const encoding = chosen ?? detected ?? 'utf-8';
  const text = decodeText(bytes, encoding);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a picture from text
  if (/[\u0000-\u0008]/.test(text.slice(0, 2000))) throw new Error(NOT_A_TABLE);
  const sample = detected?.startsWith('utf') ? undefined : sampleOf(text);
  return { sheets: [readPasted(text)], unsure: sample ? { encoding, sample } : undefined };
}

/** Goes by the content, whatever the file is called. `encoding` is the admin's choice, for a CSV that was `unsure`. */
export async function readTable(file: Blob, encoding?: string): Promise<TableFile> {
  const problem = tooBig('table', file.size, LIMITS.tableBytes);
  if (problem) throw new Error(problem);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') {
    const { readWorkbook } = await import('./read-workbook').catch(notDownloaded);
    return { sheets: (await readWorkbook(bytes)).map(toSheet) };
  }
  if (start === '\xd0\xcf\x11\xe0')
    throw new Error('This is an old .xls or a locked workbook. Save it as .xlsx or CSV, with no password.');
  if (start === '%PDF') throw new Error(NOT_A_TABLE);
  return readCsv(bytes, encoding);
}
