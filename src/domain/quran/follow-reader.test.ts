import { expect, test } from 'vitest';
import { followReader } from './follow-reader';
import { locateVerse, verseNumber } from './verse-numbers';

const run = (from, to) =>
  Array.from({ length: Math.abs(to - from) }, (_, step) => from + (step + 1) * Math.sign(to - from));

/** The verse that the place last moved to, if it moved. */
function placeAfter([surah, verse], [opened, from], tops, looking = false) {
  const moves = followReader(verseNumber(surah, verse) ?? 0, verseNumber(opened, from), looking);
  const place = tops
    .map((top) => verseNumber(opened, top))
    .filter(moves)
    .at(-1);
  return place && locateVerse(place).verse;
}

test('scrolling up to leave keeps the place that was read to', () => {
  expect(placeAfter([2, 261], [2, 261], [...run(261, 280), ...run(280, 261), 262])).toBe(280);
});

test('going back and reading on from there moves the place back', () => {
  expect(placeAfter([2, 280], [2, 280], [...run(280, 265), ...run(265, 269)])).toBe(269);
});

test('the place follows from the first verse when one continues, skips a few or begins the next surah', () => {
  expect([
    placeAfter([4, 38], [4, 38], [39]),
    placeAfter([4, 38], [4, 41], [42]),
    placeAfter([3, 198], [4, 1], [2]),
    placeAfter([0, 1], [18, 1], [2]),
  ]).toEqual([39, 42, 2, 2]);
});

test('a glance at another surah keeps the place, and reading on in it moves the place', () => {
  expect([placeAfter([4, 38], [18, 1], [2, 3]), placeAfter([4, 38], [18, 1], run(1, 5))]).toEqual([undefined, 5]);
});

test('a leap to the end of the surah keeps the place, and reading on from there moves it', () => {
  expect(placeAfter([2, 10], [2, 10], [11, 280, 281])).toBe(11);
  expect(placeAfter([2, 10], [2, 10], [11, ...run(279, 283)])).toBe(283);
});

test('a look at an ayah in its context never takes the place, unless there is none yet', () => {
  expect(placeAfter([4, 38], [3, 61], run(61, 80), true)).toBeUndefined();
  expect(placeAfter([0, 1], [3, 61], run(61, 66), true)).toBe(66);
});
