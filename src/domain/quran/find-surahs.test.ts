import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSurahs } from './find-surahs';

const read = (path) => JSON.parse(readFileSync(`node_modules/${path}`, 'utf8'));
const SURAHS = read('quran-validator/data/quran-surahs.json').map((surah) => ({
  ...surah,
  meaning: surah.number === 2 ? 'The Cow' : '',
}));
const numbers = (typed) => findSurahs(SURAHS, typed).map(({ number }) => number);

test.each([
  ['الاخلاص', 112],
  ['سورة الملك', 67],
  ['Al-Fātiḥah', 1],
  ['al-rahman', 55],
  ['alrahman', 55],
  ['lail', 92],
  ['Aal-e-Imran', 3],
  ['Ali Imran', 3],
  ['surah Yaseen', 36],
  ['Suratul Kahf', 18],
  ['baqarah', 2],
  ['cow the', 2],
  ['nas', 114],
  ['١٨', 18],
  ['2', 2],
])('%s finds surah %i first', (typed, number) => {
  expect(numbers(typed)[0]).toBe(number);
});

test('a reference finds its verse, if the surah has one so far on', () => {
  for (const typed of ['2:255', '٢:٢٥٥', 'Baqarah 255', 'Al-Baqara 2:255'])
    expect(findSurahs(SURAHS, typed)).toMatchObject([{ number: 2, verse: 255 }]);
  expect(numbers('1:255')).toEqual([]);
});

test('no surah drops out of the list while its name is being typed', () => {
  const lost = SURAHS.flatMap((surah) =>
    Array.from(surah.englishName, (_, end) => surah.englishName.slice(0, end + 1)).filter(
      (typed) => findSurahs([surah], typed).length === 0,
    ),
  );
  expect([lost, numbers('').length, numbers('xyz')]).toEqual([[], 114, []]);
});
