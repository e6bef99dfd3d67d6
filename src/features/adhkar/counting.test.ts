import { expect, test } from 'vitest';
import { counted, countOf, nextUnfinished, progressOn } from './counting';

const adhkar = [1, 2, 1].map((times, index) => ({ id: `d${index}`, times }));
const [first, second, third] = adhkar;
const fresh = progressOn('2027-03-12', { day: '' });
const after = (...taps) => taps.reduce((progress, [dhikr, by = 1]) => counted(progress, adhkar, dhikr, by), fresh);

test('a count stays between nothing and its number, and the home page is told what is left', () => {
  expect(after([first], [first], [second, -1])).toMatchObject({ counts: { d0: 1, d1: 0 }, left: 2 });
  expect(after([first], [first, -1]).left).toBe(3);
  expect(after([first], [second], [second], [third]).left).toBe(0);
});

test('the place is the text being counted, then the next, and never one that was skipped', () => {
  expect(nextUnfinished(adhkar, after([second]))).toBe(second);
  expect(nextUnfinished(adhkar, after([second], [second]))).toBe(third);
  expect(nextUnfinished(adhkar, after([third]))).toBeUndefined();
});

test('counts last for their own day only', () => {
  expect(countOf(second, progressOn('2027-03-12', after([second])))).toBe(1);
  expect(countOf(second, progressOn('2027-03-13', after([second])))).toBe(0);
});

test('a count above a number that the imam has lowered is complete, and one undo opens it', () => {
  const lowered = { ...second, times: 1 };
  const progress = after([second], [second]);
  expect([countOf(lowered, progress), countOf(lowered, counted(progress, adhkar, lowered, -1))]).toEqual([1, 0]);
});
