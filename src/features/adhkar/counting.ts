import type { Day } from '@/domain/core/calendar';
import type { PROGRESS } from './progress';

type Progress = typeof PROGRESS;

interface Countable {
  id: string;
  times: number;
}

/** What was counted on another day does not carry over. */
export function progressOn(day: Day, saved: Progress): Progress {
  return saved.day === day ? saved : { day, counts: {}, last: '', left: 0 };
}

/** Never above `times`, which the imam may have lowered since. */
export function countOf({ id, times }: Countable, { counts }: Progress): number {
  return Math.min(Number(counts[id]) || 0, times);
}

export function unfinished<Item extends Countable>(adhkar: Item[], progress: Progress): Item[] {
  return adhkar.filter((dhikr) => countOf(dhikr, progress) < dhikr.times);
}

export function counted(progress: Progress, adhkar: Countable[], dhikr: Countable, by: 1 | -1): Progress {
  const count = Math.max(0, Math.min(countOf(dhikr, progress) + by, dhikr.times));
  const next = { ...progress, counts: { ...progress.counts, [dhikr.id]: count }, last: dhikr.id };
  return { ...next, left: unfinished(adhkar, next).length };
}

/** The member's place. It never goes back, since they may have skipped some on purpose. */
export function nextUnfinished<Item extends Countable>(adhkar: Item[], progress: Progress): Item | undefined {
  const last = adhkar.findIndex(({ id }) => id === progress.last);
  return unfinished(adhkar.slice(Math.max(last, 0)), progress)[0];
}
