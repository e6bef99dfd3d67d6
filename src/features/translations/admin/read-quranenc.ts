// Not `readDelimited`, which tidies each cell: scripture is kept to the character.
import Papa from 'papaparse';
import { verseNumber } from '@/domain/quran/verse-numbers';
import { Reading } from './reading';

const HEADINGS = {
  id: /^id$/i,
  surah: /^surah?$/i,
  verse: /^(ayah?|verse)$/i,
  text: /^(translation|text)$/i,
  footnotes: /^(foot ?)?notes?$/i,
};

/** Each finds the delimiter: in the row of headings, or else in a first verse that has none above it. */
const HEADING_ROW = /(?:^|([,;\t|]))[ "]*surah?[ "]*(?:([,;\t|])|$)/im;
const FIRST_ROW = /^"?1"?([,;\t])"?1"?\1("?1"?\1)?/m;

const isBlank = (cell: string): boolean => !cell.trim();

/** QuranEnc's CSV: a cell of information, headings, and a row for each verse. Undefined if the text is no such table. */
export function readQuranEnc(text: string): Reading | undefined {
  const start = text.slice(0, 20_000);
  const [, before, after] = HEADING_ROW.exec(start) ?? [];
  const [, between, hasId] = FIRST_ROW.exec(start) ?? [];
  const delimiter = before ?? after ?? between;
  if (!delimiter) return undefined;

  const { data: rows, errors } = Papa.parse<string[]>(text.replace(/^"?sep=."?\n/i, ''), { delimiter, newline: '\n' });
  const columnIn = (row: string[], heading: RegExp) => row.findIndex((cell) => heading.test(cell.trim()));
  const isHeadings = (row: string[]) => columnIn(row, HEADINGS.surah) >= 0 && columnIn(row, HEADINGS.verse) >= 0;
  const given = rows.find(isHeadings);
  if (!given && !between) return undefined;
  const headings = given ?? ['id', 'sura', 'aya', 'translation', 'footnotes'].slice(hasId ? 0 : 1);
  if (columnIn(headings, HEADINGS.text) < 0) throw new Error('This table has no column headed “translation”.');
  const columns = [HEADINGS.surah, HEADINGS.verse, HEADINGS.text, HEADINGS.footnotes].map((heading) =>
    columnIn(headings, heading),
  );

  const reading = new Reading('QuranEnc.com');
  reading.leftOut = headings.filter(
    (cell) => !isBlank(cell) && !Object.values(HEADINGS).some((h) => h.test(cell.trim())),
  );
  const badlyQuoted = new Set(errors.map(({ row }) => row));
  const widths: number[] = [];
  /** A row that is no verse. It is the publisher's note if it comes before or after them all. */
  let stray = 0;
  for (const [index, row] of rows.entries()) {
    if (row.every(isBlank) || isHeadings(row)) continue;
    const [surah = '', verse = '', words = '', footnotes = ''] = columns.map((column) => row[column]);
    const number = verseNumber(Number(surah), Number(verse));
    const where = `row ${index + 1}`;
    if (!number) {
      if (badlyQuoted.has(index)) reading.fault(reading.latest + 1, `is damaged: ${where} has a stray quotation mark.`);
      if (Number(surah) && Number(verse))
        reading.fault(reading.latest + 1, `is damaged: ${where} is numbered ${surah}:${verse}, which is no verse.`);
      else if (reading.latest) stray ||= index + 1;
      reading.header.push(row.filter((cell) => !isBlank(cell)).join(delimiter));
      continue;
    }
    if (stray) reading.fault(reading.latest, `is followed by row ${stray}, which is not a verse.`);
    stray = 0;
    if (badlyQuoted.has(index)) reading.fault(number, `is damaged: ${where} has a stray or unclosed quotation mark.`);
    // A comma outside quotation marks would otherwise pass the end of the verse off as its footnote.
    if (row.length > headings.length)
      reading.fault(number, `is damaged: ${where} has more cells than there are headings.`);
    widths.push(row.length);
    reading.add(number, words, footnotes);
  }
  const lastWidth = widths.pop() ?? 0;
  if (!text.endsWith('\n') && widths.length > 0 && widths.every((width) => width > lastWidth))
    reading.fault(reading.latest, 'is cut short: the file ends in the middle of it.');
  return reading;
}
