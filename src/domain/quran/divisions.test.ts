import { findJuzByAyahId, findPagebyAyahId, findSurahAyahByAyahId, JuzList, PageList, SajdaList } from 'quran-meta';
import { expect, test } from 'vitest';
import { juzAddress, verseAddress, verseInAddress } from './addresses';
import { isSajdah, juzOf, juzRange } from './juz';
import { pageOf, pageRange } from './pages';
import { surahRange, verseNumber, verseReference } from './verse-numbers';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const VERSES = upTo(6236);

test("every verse's reference, juz and page, and the sajdahs, are quran-meta's", () => {
  expect(VERSES.map((verse) => [verseReference(verse), juzOf(verse), pageOf(verse)])).toEqual(
    VERSES.map((verse) => [findSurahAyahByAyahId(verse).join(':'), findJuzByAyahId(verse), findPagebyAyahId(verse)]),
  );
  expect(VERSES.filter(isSajdah)).toEqual(SajdaList.map(([verse]) => verse));
  const rangeIn = (starts) => (part) => ({ first: starts[part], last: starts[part + 1] - 1 });
  expect(upTo(30).map(juzRange)).toEqual(upTo(30).map(rangeIn(JuzList)));
  expect(upTo(604).map(pageRange)).toEqual(upTo(604).map(rangeIn(PageList)));
});

test('the address of every verse opens at it, by surah and by juz', () => {
  const opened = VERSES.map((verse) => {
    const [bySurah, byJuz] = [verseAddress(verse), juzAddress(juzOf(verse), verse)];
    return [
      verseInAddress(bySurah.search.verse, surahRange(Number(bySurah.params.surah))),
      verseInAddress(byJuz.search.verse, juzRange(Number(byJuz.params.juz))),
    ];
  });
  expect(opened).toEqual(VERSES.map((verse) => [verse, verse]));
});

test('an address that names no verse of the surah opens at its start, and no such juz or surah is nothing', () => {
  for (const text of [undefined, '', '0', '287', '1.5', 'x', '3:1', '2:'])
    expect(verseInAddress(text, surahRange(2)), text).toBe(verseNumber(2, 1));
  expect([0, 31, 1.5, Number.NaN].map(juzRange).concat([0, 115].map(surahRange))).toEqual(Array(6).fill(undefined));
});
