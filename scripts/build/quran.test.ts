import { expect, test } from 'vitest';
import { verseNumber } from '../../src/domain/quran/verse-numbers';
import { quotedVerses, readQuran } from './quran';

const verses = readQuran();
const at = (surah, number) => verses.find((verse) => verse.surah === surah && verse.numberInSurah === number);
const bismillah = at(1, 1).arabic;

test('no Bismillah is joined on to a verse; 1:1 and 27:30 keep their own', () => {
  const holding = verses.filter(
    ({ arabic }) => arabic.includes(bismillah.slice(-25)) && arabic.includes(bismillah.slice(2, 14)),
  );
  expect(holding.map(({ surah, numberInSurah }) => `${surah}:${numberInSurah}`)).toEqual(['1:1', '27:30']);
  expect([at(2, 1), at(95, 1), at(97, 1)].map(({ arabic }) => arabic.split(' ').length)).toEqual([1, 2, 5]);
});

test('the home page quotes 49:10 and 2:261, each with its own translation', () => {
  const { kinship, charity } = quotedVerses();
  expect([kinship.number, charity.number]).toEqual([4622, 268]);
  expect(kinship.translation).toMatch(/^The believers are but brothers/);
  expect(charity.translation).toMatch(/seven spikes/);
});

test("our table of surah lengths is the package's", () => {
  expect(verses.filter(({ surah, numberInSurah, number }) => verseNumber(surah, numberInSurah) !== number)).toEqual([]);
  expect(verseNumber(114, 7)).toBeUndefined();
});
