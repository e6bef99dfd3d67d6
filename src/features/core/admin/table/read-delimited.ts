import Papa from 'papaparse';
import { formatNumber } from '@/domain/core/checks';
import { columnLetter, MOST, type Row, type Sheet, SIZE_LIMIT, tidyCell } from './sheet';

/** An old editor's end-of-file mark, and the fences around a table that was copied from a chat. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is one
const NOT_CELLS = /\u001a|^```\w*$/gm;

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

/** Papa goes by the first ten lines, and would split a paste at the commas in its names, dates or questions. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, 'x').match(/.+/g) ?? [];
  if (lines.filter((line) => /[^,;]\t/.test(line)).length > lines.length / 2) return '\t';
  const belowTitle = text.replace(/^[^\t;,|]*\n/, '');
  const delimitersToGuess = ['\t', ';', ',', '|'];
  return Papa.parse(belowTitle, { delimitersToGuess, skipEmptyLines: 'greedy', preview: 1 }).meta.delimiter;
}

function toRow(texts: string[], index: number): Row {
  const [number, last] = [index + 1, texts.findLastIndex((text) => text.trim())];
  if (last >= MOST.columns) throw new Error(`This table has a value in ${columnLetter(last)}${number}; ${SIZE_LIMIT}.`);
  return { number, cells: texts.slice(0, last + 1).map(tidyCell) };
}

/** CSV with any usual delimiter, or cells copied from a spreadsheet. */
export function readDelimited(given: string): Sheet {
  const [hint = '', told] = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(given) ?? [];
  const text = withinLimits(given.slice(hint.length).replace(NOT_CELLS, ''));
  const delimiter = told ?? delimiterOf(text);
  // A space after the delimiter would make the quotes that follow it part of the text.
  const body = text.replace(/"[^"]*"|([,;]) +(?=")/g, (whole, mark) => (mark === delimiter ? mark : whole));
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  const open = errors.find(({ code }) => code === 'MissingQuotes' || code === 'InvalidQuotes');
  const how =
    open?.code === 'MissingQuotes' ? 'that is not closed. Close or remove it' : 'in the middle of a cell. Remove it';
  if (open) throw new Error(`Row ${(open.row ?? 0) + 1} has a quotation mark ${how}.`);
  const rows = data.map(toRow).filter(({ cells }) => cells.some(Boolean));
  return { name: '', rows, hiddenRows: [], hiddenColumns: [] };
}
