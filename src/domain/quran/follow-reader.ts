/** A move of more verses than this is a leap, not reading on. */
const NEAR = 20;
/** Passing this many verses in a row is reading. Fewer may be a glance, or a scroll that overshot. */
const READING = 3;

/**
 * Decides when a member's place moves, for one opening of the reader. Verses are counted through the whole Quran, and
 * `saved` is 0 if there is no place yet. Give the returned function each verse that comes to the top of the screen; it
 * says whether that verse is the new place. Scrolling up never moves the place, nor does a leap. Nor does `looking` at
 * a verse in its context, unless there is no place to lose.
 */
export function followReader(saved: number, opened: number, looking: boolean): (verse: number) => boolean {
  if (looking && saved) return () => false;
  /** Set once this is known to be what they are reading: from here, each further verse counts. */
  let place = !saved || (opened >= saved && opened - saved <= NEAR) ? opened : undefined;
  let [last, runStart] = [opened, opened];
  return (verse) => {
    if (verse < last || verse - last > NEAR) runStart = verse;
    const readsOn = place !== undefined && verse > place && verse - place <= NEAR;
    const moves = verse > last && (readsOn || verse - runStart >= READING);
    last = verse;
    if (moves) place = verse;
    return moves;
  };
}
