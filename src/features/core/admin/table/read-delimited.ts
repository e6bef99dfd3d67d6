import Papa from 'papaparse';
import { formatNumber } from '@/domain/core/checks';
import { columnLetter, MOST, type Row, type Sheet, SIZE_LIMIT, tidyCell } from './sheet';

const DELIMITERS = ['\t', ';', ',', '|'];
/** How many rows the delimiter is judged by. */
const SAMPLE_ROWS = 300;

/** Drops the empty rows that a spreadsheet can write past the limit, and refuses any others. */
function withinLimits(text: string): string {
  const lines = text.split(/\r\n?|\n/, MOST.rows + 1);
  const long = lines.findIndex(({ length }) => length > MOST.lineLength);
  if (long >= 0)
    throw new Error(`Line ${long + 1} is too long; the limit is ${formatNumber(MOST.lineLength)} characters.`);
  const kept = lines.slice(0, MOST.rows).join('\n');
  if (lines.length > MOST.rows && /[^\s,;|"]/.test(text.replace(/\r\n/g, '\n').slice(kept.length)))
    throw new Error(`This table has too many rows; ${SIZE_LIMIT}.`);
  return kept;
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

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  // A space after the delimiter would make the quotes that follow it part of the text.
  const body = text.replace(/"[^"]*"|([,;]) +(?=")/g, (whole, mark) => (mark === delimiter ? mark : whole));
  return Papa.parse<string[]>(body, { delimiter, newline: '\n', preview });
}

/** Papa's own guess is thrown by a title above the header, and by commas in the sentences of a tabbed paste. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => likeness(parse(text, delimiter, SAMPLE_ROWS)));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

function toRow(texts: string[], index: number): Row {
  const [number, last] = [index + 1, texts.findLastIndex((text) => text.trim())];
  if (last >= MOST.columns) throw new Error(`This table has a value in ${columnLetter(last)}${number}; ${SIZE_LIMIT}.`);
  return { number, cells: texts.slice(0, last + 1).map(tidyCell) };
}

/** CSV with any usual delimiter, or cells copied from a spreadsheet. */
export function readDelimited(given: string): Sheet {
  const [hint = '', told] = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(given) ?? [];
  const text = withinLimits(given.slice(hint.length).replace('\u001a', ''));
  const { data, errors } = parse(text, told ?? delimiterOf(text));
  const open = errors.find(({ code }) => code === 'MissingQuotes' || code === 'InvalidQuotes');
  const how =
    open?.code === 'MissingQuotes' ? 'that is not closed. Close or remove it' : 'in the middle of a cell. Remove it';
  if (open) throw new Error(`Row ${(open.row ?? 0) + 1} has a quotation mark ${how}.`);
  const rows = data.map(toRow).filter(({ cells }) => cells.some(Boolean));
  return { name: '', rows, hiddenRows: [], hiddenColumns: [] };
}
