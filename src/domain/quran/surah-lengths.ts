// Apart from verse-numbers.ts, because a visitor's home page needs only these.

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
