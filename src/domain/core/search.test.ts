import { expect, test } from 'vitest';
import { asStoredNumbers, matcher } from './search';

test.each([
  ['Nakato Amina', 'Amina Nakato'],
  ['kanzu cotton', 'Kanzu White Cotton'],
  ['Sa’id', "Sa'id"],
  ["sa'id", 'Saʿīd'],
  ['Sa´id', 'Said'],
  ['EMILE', 'Émile'],
  ['abdul-rahman', 'Abdul Rahman'],
  ['abdulrahman', 'Abdul‑Rahman'],
  ["ng'anda", 'Ŋanda'],
  ['الاخلاص', 'ٱلْإِخْلَاصِ'],
  ['فاطمه مصطفي', 'مصطفى فاطمـــة'],
  ['علی', 'علي'],
  ['٤٠', '40 Hadith'],
  ['\u200fkanzu\u200b', 'Kanzu'],
  [' ', 'Anything'],
])('a search for %s finds %s', (typed, text) => {
  expect(matcher(typed)(text)).toBe(true);
});

test('every word must be there, in one field or another', () => {
  const fields = ['Kanzu', 'White cotton'];
  const finds = (typed) => matcher(typed)(...fields);
  expect(['cotton kanzu', 'kanzu silk', 'kanzuwhite'].map(finds)).toEqual([true, false, false]);
});

test.each([
  ['Order 600 485', '600485'],
  ['#600 485', '600485'],
  ['order no. ٦٠٠ ٤٨٥', '600485'],
  ['256 712', '256712'],
  ['+256 772', '0772'],
  ['256 772 123', '0772123'],
  ['+256 (0)772 123456', '0772123456'],
  ['(0772) 123.456', '0772123456'],
  ['Amina +256772123456', 'Amina 0772123456'],
  ['Border Road 12', 'Border Road 12'],
])('%s is looked for as %s', (typed, stored) => {
  expect(asStoredNumbers(typed)).toBe(stored);
});
