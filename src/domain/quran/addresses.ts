// The reader's addresses, as options for a link or for `navigate`. Verses are counted through the whole Quran.
import { locateVerse, type VerseRange, verseNumber, verseReference } from './verse-numbers';

/** A verse in its surah. With `look` they come only to see it in its context, which leaves their place where it is. */
export function verseAddress(number: number, { look = false } = {}) {
  const { surah, verse } = locateVerse(number);
  return {
    to: '/read/$surah',
    params: { surah: String(surah) },
    search: { verse: verse > 1 || look ? String(verse) : undefined, look: look ? 'yes' : undefined },
  } as const;
}

/** A juz, from its start or from one of its verses. */
export function juzAddress(juz: number, number?: number) {
  return {
    to: '/read/juz/$juz',
    params: { juz: String(juz) },
    search: { verse: number ? verseReference(number) : undefined },
  } as const;
}

/** The verse that an address's `verse` names, as `255` or `2:255`. If that is not in the range, the range's first. */
export function verseInAddress(text: string | undefined, { first, last }: VerseRange): number {
  const [verse = 0, surah = locateVerse(first).surah] = (text ?? '').split(':').map(Number).reverse();
  const number = verseNumber(surah, verse) ?? 0;
  return number >= first && number <= last ? number : first;
}
