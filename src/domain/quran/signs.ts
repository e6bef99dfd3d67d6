import { locateVerse } from './verse-numbers';

/** A verse's number in Arabic digits, after the sign that the font draws around them. */
export const endSign = (numberInSurah: number): string => `\u06dd${numberInSurah.toLocaleString('ar-u-nu-arab')}`;

/** Whether the Bismillah comes before this verse. In surah 1 it is a verse itself, and surah 9 has none. */
export function followsBismillah(number: number): boolean {
  const { surah, verse } = locateVerse(number);
  return verse === 1 && surah !== 1 && surah !== 9;
}
