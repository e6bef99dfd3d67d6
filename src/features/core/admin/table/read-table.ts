import { LIMITS, tooBig } from '@/domain/core/limits';
import { readDelimited } from './read-delimited';
import type { TableFile } from './sheet';

const NOT_A_TABLE = 'This file is not a table, or is damaged. Choose a CSV or .xlsx file.';

const notDownloaded = (): Promise<never> =>
  Promise.reject(
    new Error('The reader for this file could not be downloaded. Check the connection, and choose it again.'),
  );

function sampleOf(text: string): string | undefined {
  const at = text.search(/\P{ASCII}/u);
  return at < 0 ? undefined : /.{0,30}\P{ASCII}.{0,60}/u.exec(text.slice(Math.max(0, at - 30), at + 200))?.[0];
}

async function readCsv(bytes: Uint8Array, chosen: string | undefined): Promise<TableFile> {
  const { decodeText, unicodeOf, USUAL_CODE_PAGE } = await import('@/domain/core/decode-text').catch(notDownloaded);
  const encoding = chosen ?? USUAL_CODE_PAGE;
  const text = decodeText(bytes, encoding);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a picture from text
  if (/[\u0000-\u0008]/.test(text.slice(0, 2000)) || /^[^\t\n\r,;|]+$/.test(text)) throw new Error(NOT_A_TABLE);
  const sample = unicodeOf(bytes) ? undefined : sampleOf(text);
  return { sheets: [readDelimited(text)], hiddenSheets: [], unsure: sample ? { encoding, sample } : undefined };
}

async function readBytes(bytes: Uint8Array, encoding: string | undefined): Promise<TableFile> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'PK\x03\x04') return (await import('./read-workbook').catch(notDownloaded)).readWorkbook(bytes);
  if (start === '\xd0\xcf\x11\xe0')
    throw new Error('This is an old .xls or a locked workbook. Save it as .xlsx or CSV, with no password.');
  if (start === '%PDF') throw new Error(NOT_A_TABLE);
  return readCsv(bytes, encoding);
}

/** Goes by the content, whatever the file is called. `encoding` is the admin's choice, for a CSV that was `unsure`. */
export async function readTable(blob: Blob, encoding?: string): Promise<TableFile> {
  const problem = tooBig('table', blob.size, LIMITS.tableBytes);
  if (problem) throw new Error(problem);
  const file = await readBytes(new Uint8Array(await blob.arrayBuffer()), encoding);
  const sheets = file.sheets.filter(
    ({ rows, hiddenRows, hiddenColumns }) => rows.length + hiddenRows.length + hiddenColumns.length > 0,
  );
  if (sheets.length > 0) return { ...file, sheets };
  throw new Error(
    file.hiddenSheets.length > 0
      ? 'Only hidden sheets hold anything. Unhide the one to import.'
      : 'This table is empty.',
  );
}
