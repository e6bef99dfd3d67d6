// Finishing the Quran by a day. Portions are whole pages of the mushaf, since verses differ so much in length.
import { addDays, type Day, daysBetween } from '../core/calendar';
import { type HijriSettings, hijriDate, RAMADAN } from '../prayer/hijri';
import { PAGE_COUNT, pageOf, pageRange } from './pages';
import type { Plan } from './reading';
import type { VerseRange } from './verse-numbers';
import { VERSE_COUNT } from './verses';

export const isFinished = ({ nextVerse }: Plan): boolean => nextVerse > VERSE_COUNT;

const startOfDay = (plan: Plan, today: Day): number => (plan.portionDay === today ? plan.portionFrom : plan.nextVerse);

/**
 * What was left this morning, shared among the days that remain: so it holds still all day, and a missed day is spread
 * over the rest. Undefined if there is no plan, its day has passed, or it was finished before today.
 */
export function portionOn(plan: Plan, today: Day): (VerseRange & { pages: number }) | undefined {
  const first = startOfDay(plan, today);
  if (plan.finishBy < today || first > VERSE_COUNT) return undefined;
  const pagesLeft = PAGE_COUNT - pageOf(first) + 1;
  const pages = Math.max(1, Math.round(pagesLeft / (daysBetween(today, plan.finishBy) + 1)));
  return { first, last: pageRange(pageOf(first) + pages - 1).last, pages };
}

/** The plan once everything before `nextVerse` has been read. */
export function readUpTo(plan: Plan, nextVerse: number, today: Day): Plan {
  return { ...plan, nextVerse, portionDay: today, portionFrom: startOfDay(plan, today) };
}

/** Whether scrolling down to this verse carries the plan on. A page's grace covers those that never reach the top. */
export function carriesOn({ finishBy, nextVerse }: Plan, verse: number): boolean {
  return finishBy !== '' && verse > nextVerse && pageOf(verse) - pageOf(nextVerse) <= 1;
}

/** The coming 29th of Ramadan: the last day that is sure to be in it, whenever the moon is seen. */
export function endOfRamadan(today: Day, settings: HijriSettings): Day | undefined {
  return Array.from({ length: 356 }, (_, days) => addDays(today, days)).find((day) => {
    const date = hijriDate(day, settings);
    return date?.month === RAMADAN && date.day === 29;
  });
}
