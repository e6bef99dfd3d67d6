/** Verses in each surah. A test holds this against the Quran package. */
export const SURAH_LENGTHS = [
  7, 286, 200, 176, 120, 165, 206, 75, 129, 109, 123, 111, 43, 52, 99, 128, 111, 110, 98, 135, 112, 78, 118, 64, 77,
  227, 93, 88, 69, 60, 34, 30, 73, 54, 45, 83, 182, 88, 75, 85, 54, 53, 89, 59, 37, 35, 38, 29, 18, 45, 60, 49, 62, 55,
  78, 96, 29, 22, 24, 13, 14, 11, 11, 18, 12, 12, 30, 52, 52, 44, 28, 28, 20, 56, 40, 31, 50, 40, 46, 42, 29, 19, 36,
  25, 22, 17, 19, 26, 30, 20, 15, 21, 11, 8, 8, 19, 5, 8, 8, 11, 11, 8, 3, 9, 5, 4, 7, 3, 6, 3, 5, 4, 5, 6,
];

/** The number of a verse counted through the whole Quran, or undefined if there is no such verse. */
export function verseNumber(surah: number, verse: number): number | undefined {
  if (!Number.isInteger(verse) || verse < 1 || verse > (SURAH_LENGTHS[surah - 1] ?? 0)) return undefined;
  return SURAH_LENGTHS.slice(0, surah - 1).reduce((sum, length) => sum + length, verse);
}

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
