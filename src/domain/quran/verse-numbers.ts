import { SURAH_LENGTHS } from './surah-lengths';

export { SURAH_LENGTHS, verseNumber } from './surah-lengths';

/** Verses counted through the whole Quran. Both ends are included. */
export interface VerseRange {
  first: number;
  last: number;
}

/** Where each of a run of parts begins, counting from 1. */
export function startsOf(lengths: number[]): number[] {
  let next = 1;
  return lengths.map((length) => {
    next += length;
    return next - length;
  });
}

const SURAH_STARTS = startsOf(SURAH_LENGTHS);

export function surahRange(surah: number): VerseRange | undefined {
  const [first, length] = [SURAH_STARTS[surah - 1], SURAH_LENGTHS[surah - 1]];
  return first && length ? { first, last: first + length - 1 } : undefined;
}

/** The reverse of `verseNumber`. */
export function locateVerse(number: number): { surah: number; verse: number } {
  const index = SURAH_STARTS.filter((start) => start <= number).length - 1;
  return { surah: index + 1, verse: number - (SURAH_STARTS[index] ?? 1) + 1 };
}

/** Such as `2:255`. */
export function verseReference(number: number): string {
  const { surah, verse } = locateVerse(number);
  return `${surah}:${verse}`;
}

/** Such as `Al-Baqara 2:255`, or the reference alone until the surahs' names have loaded. */
export function namedVerse(number: number, surahs: { englishName: string }[] = []): string {
  return `${surahs[locateVerse(number).surah - 1]?.englishName ?? ''} ${verseReference(number)}`.trim();
}
