import { describe, expect, test } from 'vitest';
import { languageCodeOf } from './guess-details';
import { readTranslation } from './read-translation';
import {
  csvOf,
  filesOf,
  madeUpVerses,
  QURANENC_HEADER,
  quranEncRows,
  TANZIL_FOOTER,
  tanzilOf,
} from './translation.fixture';

const verses = madeUpVerses();
const rows = quranEncRows(verses);
const csv = csvOf(rows);
const [bare, numbered] = [tanzilOf(verses), tanzilOf(verses, { numbered: true })];
const read = (content, name = 'file') => readTranslation(new File([content], name));
/** With verse 2:255 changed, or with nothing given, left out. */
const kursi = (change = undefined) =>
  verses.flatMap((verse, at) => (at !== 261 ? verse : change ? { ...verse, ...change } : []));
const csvWith = (change = undefined) => csvOf(quranEncRows(kursi(change)));

describe('a file is read to the character', () => {
  test.each([
    ['as QuranEnc gives it', csv],
    ['with a byte order mark and Windows line ends', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${csv}`, 'utf16le')],
    ['with no information cell or ids', csvOf(rows.slice(1).map((row) => row.slice(1)))],
    ['with no headings', csvOf(rows.slice(2))],
    ['with no headings or ids', csvOf(rows.slice(2).map((row) => row.slice(1)))],
    ['with semicolons', csvOf(rows, { delimiter: ';' })],
    ['sorted backwards', csvOf([...rows.slice(0, 2), ...rows.slice(2).reverse()])],
    ['with no line end after the last verse', csv.trimEnd()],
  ])('a CSV %s', async (_name, content) => expect((await read(content)).files).toEqual(filesOf(verses)));

  test.each([
    ['bare', bare],
    ['numbered', numbered],
    ['with padded numbers', numbered.replace(/^(\d+)\|/gm, '$1 | ')],
    ['with no footer', bare.slice(0, bare.indexOf('\n\n'))],
    ['with a byte order mark and Windows line ends', `\ufeff${numbered.replaceAll('\n', '\r\n')}`],
  ])('Tanzil’s text, %s', async (_name, content) =>
    expect((await read(content)).files).toEqual(filesOf(verses.map((verse) => ({ ...verse, footnotes: '' })))),
  );
});

test('the publisher’s header is kept, and fills in the details', async () => {
  expect(await read(csv)).toMatchObject({
    header: QURANENC_HEADER,
    details: { language: 'Luganda', publisher: '', source: 'QuranEnc.com', version: '1.0.2-csv.1', rightToLeft: false },
  });
  expect(await read(bare)).toMatchObject({
    header: TANZIL_FOOTER,
    details: { language: 'Swahili', publisher: 'A Translator', source: 'Tanzil.net', version: 'May 4, 2012' },
  });
  const named = await read(csvOf(rows.slice(1)), 'luganda_foundation_v1.0.0-csv.1 (2).csv');
  expect(named.details).toMatchObject({ language: 'Luganda', version: '1.0.0-csv.1' });
});

test('sound text that only looks garbled is kept', async () => {
  const { files } = await read(csvWith({ text: '„Er weiß“, IRMÃ”' }));
  expect(files.flatMap(({ texts }) => texts)[261]).toBe('„Er weiß“, IRMÃ”');
});

test('a column that is not read is named', async () => {
  expect((await read(csvOf(rows.map((row) => [...row, 'tafsir'])))).leftOut).toEqual(['tafsir']);
});

test('the direction follows the script, and the code the language’s name', async () => {
  expect((await read(tanzilOf(madeUpVerses('یہ ایک آیت ہے')))).details.rightToLeft).toBe(true);
  const languages = ['Luganda', ' swahili', 'Urdu', 'Indonesian', 'Lusoga'];
  expect(languages.map(languageCodeOf)).toEqual(['lg', 'sw', 'ur', 'id', '']);
});

test.each([
  ['a row is gone', csvWith(), 'Verse 2:255 is missing.'],
  ['a cell is empty', csvWith({ text: ' ' }), 'Verse 2:255 is missing.'],
  ['an earlier fault comes later in the file', csvWith() + csvOf([rows[3]]), 'Verse 1:2 is in the file twice.'],
  ['letters became question marks', csvWith({ text: '(255) ??? ??' }), 'Verse 2:255 is damaged: it has no words'],
  ['a footnote is damaged', csvWith({ footnotes: 'a\ufffd' }), 'Verse 2:255 is damaged: it has a character'],
  ['it was saved in a code page', Buffer.from('1|1|One\n1|2|Deuxième\n', 'latin1'), 'Verse 1:2 is damaged'],
  [
    'Excel misread it and saved that',
    csv.replaceAll('ŋ', 'Å‹').replaceAll('ā', 'Ä\x81').replaceAll('\u00a0', 'Â\u00a0'),
    'Verse 1:1 is damaged: another program has garbled',
  ],
  ['a verse has no such number', csvWith({ verse: 287 }), 'Verse 2:255 is damaged: row 264 is numbered 2:287'],
  ['a comma is not quoted', csvWith({ text: 'XX' }).replace('XX', 'a, b'), 'Verse 2:255 is damaged: row 264 has more'],
  ['a quote is not closed', csvWith({ text: 'XX' }).replace('XX', '"a'), 'Verse 2:255 is damaged: row 264 has a stray'],
  ['a row is broken in two', csvWith({ text: 'XX' }).replace('XX', 'a\nb'), 'Verse 2:255 is followed by row 265'],
  ['a download stopped', csv.slice(0, csv.indexOf('\n263,2,256') + 1), 'Verse 2:256 is missing.'],
  ['it stopped in the last verse', `${csvOf(rows.slice(0, -1))}6236,114,6,Half`, 'Verse 114:6 is cut short'],
  [
    'a verse is too long',
    csvWith({ text: 'a'.repeat(20_001) }),
    'Verse 2:255 is too long; with its footnotes, the limit',
  ],
  ['a numbered line is gone', tanzilOf(kursi(), { numbered: true }), 'Verse 2:255 is missing.'],
  [
    'a numbered line is broken',
    tanzilOf(kursi({ text: 'a\nb' }), { numbered: true }),
    'Verse 2:255 is followed by line 263',
  ],
  ['a bare line is empty', tanzilOf(kursi({ text: '' })), 'Verse 2:255 is missing.'],
  ['a bare line is gone', tanzilOf(kursi()), /6,235 lines.*no telling which is missing/],
  ['a bare line is extra', `Title\n${bare}`, /6,237 lines.*no telling which is extra/],
  ['bare text stops', bare.split('\n').slice(0, 261).join('\n'), 'the first that is missing is 2:255.'],
  ['a spreadsheet saved the text', csvOf(verses.map(({ text }) => [text])), 'Verse 1:1 is damaged: a spreadsheet has'],
  ['it is something else', 'Dear members', 'This file is not a translation, or is damaged.'],
  ['it is empty', '\n', 'This file is empty.'],
  ['it is XML', '<?xml version="1.0"?><quran/>', 'This kind of file cannot be read.'],
  ['it is a workbook', 'PK\x03\x04\x14\x00', 'This kind of file cannot be read.'],
  ['it has too many lines', 'a\n'.repeat(100_001), 'the limit is 100,000.'],
  ['it is too large', new Uint8Array(10 * 1024 * 1024 + 1), 'the limit is 10 MB.'],
])('a file is refused when %s', (_name, content, message) => expect(read(content)).rejects.toThrow(message));
