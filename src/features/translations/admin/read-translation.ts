import { formatNumber, tooLong } from '@/domain/core/checks';
import { decodeText } from '@/domain/core/decode-text';
import { tooBig } from '@/domain/core/limits';
import { VERSES_PER_FILE } from '@/domain/quran/verses';
import { FILE_COUNT, fileProblem, MOST } from '@/domain/translations/text';
import type { Details, TranslationFile } from '@/domain/translations/translation';
import { guessDetails } from './guess-details';
import { readQuranEnc } from './read-quranenc';
import { readTanzil } from './read-tanzil';
import type { Reading } from './reading';

const MOST_LINES = 100_000;
const WANTED = 'Choose the CSV from QuranEnc.com, or the text file from Tanzil.';
const AS_DOWNLOADED = 'Download the file again, and choose it without saving it from another program.';

/** How a workbook, a zip, a PDF and a picture begin. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a zip has them
const BINARY = /^(PK\x03\x04|\xd0\xcf|%PDF|\x89PNG|\xff\xd8)/;
/** The XML, JSON and SQL that the same sites offer, or one of their pages. */
const OTHER_FORMAT = /^\s*(<(\?xml|!doctype|html)|[[{]\s*["{]|-- )/i;

/** The two or three bytes of one character of UTF-8, each shown as a letter of Windows-1252. */
const MISREAD = /(?:[Â-ß]|[à-ï][^\p{ASCII}À-ÿ])[^\p{ASCII}À-ÿ]/gu;

/** A whole and sound translation, not yet sent. */
export interface ReadTranslation {
  files: TranslationFile[];
  header: string;
  details: Details;
  /** The headings of columns that were not read. */
  leftOut: string[];
}

function textOf(bytes: Uint8Array): string {
  // Both publishers give UTF-8. A code page has no room for letters such as ŋ or ā, so a file in one may have lost
  // some: read as UTF-8, it is refused at the first verse that shows it.
  const text = decodeText(bytes, 'utf-8').replace(/\r\n?/g, '\n');
  if (!text.trim()) throw new Error(`This file is empty. ${WANTED}`);
  if (BINARY.test(String.fromCharCode(...bytes.subarray(0, 4))) || OTHER_FORMAT.test(text.slice(0, 200)))
    throw new Error(`This kind of file cannot be read. ${WANTED}`);
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES)
    throw new Error(`This file has too many lines; the limit is ${formatNumber(MOST_LINES)}.`);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: old Windows programs end a file with it
  return text.replace(/\u001a\n?$/, '');
}

/**
 * Excel opens QuranEnc's CSV as Western text, and saving it as UTF-8 makes that permanent: ŋ becomes Å‹. Sound text can
 * have such a pair, as in `daß“`, so it counts only where the file has more of them than other letters beyond ASCII.
 */
function noteMisreading(text: string, reading: Reading): void {
  const others = text.replace(MISREAD, '').replace(/\p{ASCII}+/gu, '').length;
  if ((text.match(MISREAD)?.length ?? 0) <= others) return;
  const index = reading.texts.findIndex((words, at) => (words + reading.footnotes[at]).search(MISREAD) >= 0);
  if (index >= 0) reading.fault(index + 1, 'is damaged: another program has garbled its letters.');
}

/** Goes by the content, whatever the file is called. What it throws names the first verse that is wrong. */
export async function readTranslation(file: File): Promise<ReadTranslation> {
  const big = tooBig('file', file.size, MOST.whole);
  if (big) throw new Error(big);
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const reading = readQuranEnc(text) ?? readTanzil(text);
  noteMisreading(text, reading);
  const damage = reading.firstProblem();
  if (damage) throw new Error(damage.includes('too long') ? damage : `${damage} ${AS_DOWNLOADED}`);

  const files = Array.from({ length: FILE_COUNT }, (_, index) => {
    const part = (all: string[]) => all.slice(index * VERSES_PER_FILE, (index + 1) * VERSES_PER_FILE);
    return { texts: part(reading.texts), footnotes: part(reading.footnotes) };
  });
  const header = reading.header.join('\n');
  const problem =
    files.map((content, index) => fileProblem(index, content)).find(Boolean) ??
    tooLong('The text before and after the verses', header, MOST.header);
  if (problem) throw new Error(problem);
  return { files, header, details: guessDetails(reading, file.name), leftOut: reading.leftOut };
}
