import { verseNumber } from './verse-numbers';

export const VERSES_A_PAGE = 20;
/** Passing this many verses in a row is reading. Fewer may be a glance, or a scroll that overshot. */
const READING = 3;

interface Place {
  surah: number;
  verse: number;
}

/**
 * Decides when a member's saved place moves, for one page of the reader. Give the returned function each verse that
 * comes to the top of the screen; it says whether that verse is the new place. Scrolling up never moves the place.
 * Nor does `looking` at a verse in its context, unless there is no place to lose.
 */
export function followReader(saved: Place, opened: Place, looking: boolean): (verse: number) => boolean {
  const savedNumber = verseNumber(saved.surah, saved.verse);
  if (looking && savedNumber) return () => false;
  const ahead = savedNumber ? (verseNumber(opened.surah, opened.verse) ?? 0) - savedNumber : 0;
  /** Set once this page is known to be what they are reading: from here, each further verse counts. */
  let place = ahead >= 0 && ahead <= VERSES_A_PAGE ? opened.verse : undefined;
  let [last, runStart] = [opened.verse, opened.verse];
  return (verse) => {
    if (verse < last) runStart = verse;
    const moves = verse > last && (verse > (place ?? Infinity) || verse - runStart >= READING);
    last = verse;
    if (moves) place = verse;
    return moves;
  };
}
