import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fold } from '@/domain/core/search';
import { findNearly, findVerses, searchable } from '@/domain/quran/search/find-verses';
import { readQuran } from '../../scripts/build/quran';

const QURAN = readQuran();
const ENTRIES = QURAN.map(searchable);
const PLAIN = JSON.parse(readFileSync('node_modules/quran-validator/data/quran-verses.json', 'utf8'));

const reference = ({ surah, numberInSurah }) => `${surah}:${numberInSurah}`;
const find = (typed, entries = ENTRIES) => findVerses(entries, typed)?.verses.map(reference) ?? [];
const marks = (parts) => parts.filter((_, index) => index % 2);
const inLanguage = (...texts) => texts.map((translation, index) => searchable({ ...QURAN[index], translation }));

test('every verse is found, among all 6,236, by a search for its own plain words', { timeout: 120_000 }, () => {
  const lost = QURAN.filter((verse, index) => !findVerses(ENTRIES, PLAIN[index].textSimple)?.verses.includes(verse));
  expect([QURAN.length, lost.map(reference)]).toEqual([6236, []]);
});

test.each([
  ['الصلاة', '2:3', 'الصلوه'],
  ['الصلاه', '2:3', 'الصلوه'],
  ['الرحمن', '1:3', 'الرحمن'],
  ['الرَّحْمَٰنِ', '1:3', 'الرحمن'],
  ['السموات', '2:255', 'السموت'],
  ['إبراهيم', '2:124', 'ابرهم'],
  ['الليل', '2:164', 'اليل'],
  ['القرآن', '2:185', 'القران'],
  ['الربا', '2:276', 'الربوا'],
  ['التوراة', '3:3', 'التوريه'],
  ['داوود', '38:26', 'يداود'],
  ['يسألونك', '2:189', 'يسلونك'],
  ['فاسألوا', '16:43', 'فسلوا'],
  ['رحمة', '19:2', 'رحمت'],
  ['ويبسط', '2:245', 'ويبصط'],
  ['يا أيها الناس', '2:21', 'يايها الناس'],
  ['أيها الذين آمنوا', '2:172', 'يايها الذين امنوا'],
  ['کتاب', '2:2', 'الكتب'],
])('%s finds %s, and marks the word as the mushaf spells it', (typed, where, letters) => {
  const { verses, mark } = findVerses(ENTRIES, typed);
  const verse = verses.find((one) => reference(one) === where);
  expect(fold(marks(mark(verse.arabic))[0]).trim()).toBe(letters);
});

test('marking leaves every verse as it is', () => {
  for (const typed of ['الله', 'من في', 'the', 'lord mercy']) {
    const { verses, field, mark } = findVerses(ENTRIES, typed);
    const faulty = verses.filter((verse) => {
      const parts = mark(verse[field]);
      return parts.length < 3 || parts.join('') !== verse[field];
    });
    expect([verses.length > 20, faulty.map(reference)]).toEqual([true, []]);
  }
});

test('a long vowel that is typed or written counts: light is not fire', () => {
  expect(find('النور')).not.toContain('2:24');
  expect(find('النار')).toContain('2:24');
  expect(find('قال هو الله أحد')).not.toContain('112:1');
  expect(find('قل هو الله أحد')[0]).toBe('112:1');
});

test('a verse pasted with all its signs finds itself', () => {
  const some = QURAN.filter(({ number }) => number % 20 === 9);
  expect(some.filter((verse) => !find(verse.arabic).includes(reference(verse))).map(reference)).toEqual([]);
});

test('the phrase comes first, then its words in any order, then words inside others', () => {
  const entries = inLanguage('grain falls', 'It falls as rain.', 'Rain fallsx', 'The RAIN falls!', 'rain');
  expect(find('rain falls', entries)).toEqual(['1:4', '1:3', '1:2', '1:1']);
  expect(find('patience')).toContain('2:153');
  expect(find('with hardship ease').slice(0, 5)).toEqual(expect.arrayContaining(['94:5', '94:6']));
});

test('Luganda and Swahili words are found behind their prefixes, with any apostrophe, and with ng for ŋ', () => {
  const entries = inLanguage('n’obugumiikiriza', 'pamoja na wanao subiri', 'Ng’ombe', 'eŋŋanda');
  const typed = ["n'obugumiikiriza", 'bugumiikiriza', 'subir', "ng'ombe", 'ngombe', 'engnganda'];
  expect(typed.flatMap((words) => find(words, entries))).toEqual(['1:1', '1:1', '1:2', '1:3', '1:3', '1:4']);
  expect(marks(findVerses(entries, 'gumiikiriza').mark('(n’obugumiikiriza), era'))).toEqual(['n’obugumiikiriza']);
});

test('a prophet’s Arabic name finds the English one', () => {
  expect(find('Musa')).toEqual(find('Moses'));
  expect(find('Musa')).toContain('20:9');
});

test.each([
  ['Isa', 'Jesus'],
  ['Ramadan', 'Ramadhan'],
  ['Mecca', 'Makkah'],
  ['Iblis', 'Iblees'],
  ['Ibrahim and Ismail', 'Abraham and Ishmael'],
  ['neighbours', 'neighbors'],
  ['honour', 'honor'],
  ['recognise', 'recognize'],
  ['judgment', 'judgement'],
])('%s finds what the shipped English calls %s', (typed, written) => {
  expect(find(typed)).toEqual(expect.arrayContaining(find(written)));
  expect(find(typed)[0]).toBe(find(written)[0] ?? 'a verse');
});

test('an added translation is searched for the word as it was typed', () => {
  const entries = ['Lut alisema', 'jambo lote'].map((translation, index) =>
    searchable({ ...QURAN[index], translation, languageCode: 'sw' }),
  );
  expect(find('Lut', entries)).toEqual(['1:1']);
});

test('a quotation from another translation finds the verses that lack only one of its words', () => {
  const nearly = (typed) => findNearly(ENTRIES, typed)?.verses.map(reference) ?? [];
  expect(find('with hardship comes ease')).toEqual([]);
  expect(nearly('with hardship comes ease').slice(0, 5)).toEqual(expect.arrayContaining(['94:5', '94:6']));
  expect(nearly('no compulsion in faith')[0]).toBe('2:256');
  expect(nearly('mercy xyz')).toEqual([]);
});

test('one letter, signs and the syntax of patterns find nothing', () => {
  for (const typed of ['a', 'ب', '.*', '((', '\\', '\u064e\u064e', 'constructor', 'ا'.repeat(5000), '😀😀'])
    expect(find(typed)).toEqual([]);
});
