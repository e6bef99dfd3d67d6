import { afterPaint } from '@/data/store/after-paint';
import { SKETCHES_KEY, savedState } from '@/data/store/saved';
import { formatTimeLeft } from '@/domain/core/calendar';
import { keyOfSketches, type Sketches, type SketchesNote } from './format';

/** When this build drew the sketches, or 0 if they are not true any more. */
export function sketchedAt(build: string): number {
  const note = savedState(SKETCHES_KEY) as SketchesNote | undefined;
  return note?.build === build ? note.drawnAt : 0;
}

/** Shows what was kept for this address and this minute, and a frame later its bars. False if nothing was. */
export async function showSketch(root: HTMLElement, minute: number): Promise<boolean> {
  const kept = savedState(keyOfSketches(location.pathname + location.search)) as Sketches | undefined;
  const span = kept?.spans.find(({ from, until }) => from <= minute && minute < until);
  if (!kept || !span) return false;
  root.innerHTML = span.pieces.map((index) => kept.pieces[index]).join('');
  for (const countdown of root.querySelectorAll<HTMLElement>('[data-until]'))
    countdown.append(formatTimeLeft(Number(countdown.dataset.until) - minute));
  const blankBars = root.querySelectorAll('[data-bar]');
  await afterPaint();
  for (const [index, bar] of blankBars.entries()) bar.outerHTML = kept.bars[index] ?? '';
  return true;
}
