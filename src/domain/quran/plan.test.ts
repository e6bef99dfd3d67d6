import { expect, test } from 'vitest';
import { addDays } from '../core/calendar';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { carriesOn, endOfRamadan, isFinished, portionOn, readUpTo } from './plan';
import { mergeReadings, NO_READING } from './reading';
import { verseNumber, verseReference } from './verse-numbers';

const FIRST = '2027-02-08';
const planOf = (days, nextVerse = 1) => ({
  ...NO_READING,
  finishBy: addDays(FIRST, days - 1),
  plannedAt: 1,
  nextVerse,
});

/** Reads each day's portion, but on the days that are `missed`. Returns the pages of each. */
function follow(plan, missed = []) {
  const pages = [];
  for (let day = 0; portionOn(plan, addDays(FIRST, day)); day++) {
    const today = addDays(FIRST, day);
    const portion = portionOn(plan, today);
    expect(portion.first).toBe(plan.nextVerse);
    if (missed.includes(day)) continue;
    plan = readUpTo(plan, portion.last + 1, today);
    pages.push(portion.pages);
  }
  expect(isFinished(plan)).toBe(true);
  return pages;
}

test.each([1, 7, 29, 30, 355, 604])('a plan of %i days covers the Quran once, evenly, and ends on its day', (days) => {
  const pages = follow(planOf(days));
  expect([pages.length, pages.reduce((sum, count) => sum + count)]).toEqual([days, 604]);
  expect(Math.max(...pages) - Math.min(...pages)).toBeLessThanOrEqual(1);
});

test('missed days are spread over the rest, and a long plan still gives a page a day', () => {
  expect(new Set(follow(planOf(30), [0, 1, 2, 3, 4]))).toEqual(new Set([24, 25]));
  expect(follow(planOf(2000))).toEqual(Array(604).fill(1));
});

test("today's portion holds still as it is read, and tomorrow's starts where they stopped", () => {
  const morning = portionOn(planOf(30), FIRST);
  expect([morning.first, morning.last].map(verseReference)).toEqual(['1:1', '2:134']);
  const plan = readUpTo(readUpTo(planOf(30), 50, FIRST), 200, FIRST);
  expect(portionOn(plan, FIRST)).toEqual(morning);
  expect(portionOn(plan, addDays(FIRST, 1)).first).toBe(200);
});

test('there is no portion without a plan, or after its day', () => {
  expect([portionOn(NO_READING, FIRST), portionOn(planOf(1), addDays(FIRST, 1))]).toEqual([undefined, undefined]);
});

test('reading on carries the plan, into the next surah too; Al-Kahf on a Friday and an earlier verse do not', () => {
  const plan = planOf(30, verseNumber(2, 284));
  const carries = (surah, verse) => carriesOn(plan, verseNumber(surah, verse));
  expect([carries(2, 285), carries(3, 2), carries(18, 5), carries(2, 283)]).toEqual([true, true, false, false]);
  expect(carriesOn(NO_READING, 2)).toBe(false);
});

test('the end of Ramadan is the coming 29th, by the local sighting', () => {
  expect([
    endOfRamadan('2026-12-31', DEFAULT_SETTINGS),
    endOfRamadan('2027-03-08', DEFAULT_SETTINGS),
    endOfRamadan('2026-12-31', { ...DEFAULT_SETTINGS, hijriOffset: -1 }),
  ]).toEqual(['2027-03-08', '2027-03-08', '2027-03-09']);
  expect(endOfRamadan('2027-03-09', DEFAULT_SETTINGS)).toBe('2028-02-25');
});

test('two phones agree, whichever is heard first: the later place, the later plan, and of one plan the furthest', () => {
  const phone = { ...planOf(30, 300), place: 900, movedAt: 5 };
  const tablet = { ...planOf(30, 100), place: 20, byJuz: true, movedAt: 9 };
  const ended = { ...NO_READING, plannedAt: 2 };
  for (const [one, other, merged] of [
    [phone, tablet, { ...tablet, nextVerse: 300 }],
    [phone, ended, { ...ended, place: 900, movedAt: 5 }],
    [{ ...NO_READING, place: 7 }, NO_READING, { ...NO_READING, place: 7 }],
  ]) {
    expect([mergeReadings(one, other), mergeReadings(other, one)]).toEqual([merged, merged]);
  }
});
