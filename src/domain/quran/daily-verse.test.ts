import { expect, test } from 'vitest';
import { readVerseList, verseOfTheDay } from './daily-verse';

test.each(['2:255, 94:5-6', '2:255\r\n94:5\r\n94:6\r\n', ' 2 : 255;94:5 – 6,,'])(
  'the list %j is three verses',
  (typed) => {
    expect(readVerseList(typed)).toEqual({ numbers: [262, 6095, 6096] });
  },
);

test.each([
  ['2:255, 2:287', '“2:287” does not exist: surah 2 has 286 verses.'],
  ['115:1', '“115:1” does not exist: there are 114 surahs.'],
  ['2.255', '“2.255” is not a verse. Write surah:verse, like 2:255.'],
  ['2:9-3', '“2:9-3” runs backwards.'],
  ['2:1-286 3:1-200', 'The list can have at most 366 verses.'],
])('the list %j is refused with its cause', (typed, problem) => {
  expect(readVerseList(typed).problem).toBe(problem);
});

test("the admins' verses take turns across the new year, and an empty list means the formula", () => {
  const days = ['2027-12-30', '2027-12-31', '2028-01-01'];
  expect(days.map((day) => verseOfTheDay(day, '2:255, 94:5-6')).sort()).toEqual([262, 6095, 6096]);
  expect(days.map((day) => verseOfTheDay(day, ' '))).toEqual([365, 366, 2]);
});
