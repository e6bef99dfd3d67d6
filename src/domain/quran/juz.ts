import type { VerseRange } from './verse-numbers';
import { VERSE_COUNT } from './verses';

// A test holds both tables against quran-meta. Verses are counted through the whole Quran.
const JUZ_STARTS = [
  1, 149, 260, 386, 517, 641, 751, 900, 1042, 1201, 1328, 1479, 1649, 1803, 2030, 2215, 2484, 2674, 2876, 3215, 3386,
  3564, 3733, 4090, 4265, 4511, 4706, 5105, 5242, 5673,
];
const SAJDAHS = [1160, 1722, 1951, 2138, 2308, 2613, 2672, 2915, 3185, 3518, 3994, 4256, 4846, 5905, 6125];

export const JUZ_COUNT = 30;

/** The number of a juz's first verse, or undefined if there is no such juz. */
export const juzStart = (juz: number): number | undefined => JUZ_STARTS[juz - 1];

export function juzRange(juz: number): VerseRange | undefined {
  const first = juzStart(juz);
  return first ? { first, last: (juzStart(juz + 1) ?? VERSE_COUNT + 1) - 1 } : undefined;
}

/** The juz that a verse is in. */
export const juzOf = (number: number): number => JUZ_STARTS.filter((start) => start <= number).length;

/** Whether a reader prostrates at this verse. */
export const isSajdah = (number: number): boolean => SAJDAHS.includes(number);
