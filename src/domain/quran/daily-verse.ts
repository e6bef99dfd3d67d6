import { type Day, dayOfYear, daysBetween } from '../core/calendar';
import { LIMITS } from '../core/limits';
import { SURAH_LENGTHS, verseNumber } from './surah-lengths';
import { VERSE_COUNT } from './verses';

export function usualVerse(day: Day): number {
  return (dayOfYear(day) % VERSE_COUNT) + 1;
}

/** An admin's list, such as `2:255, 94:5-6`, as verse numbers. */
export function readVerseList(typed: string): { numbers: number[]; problem?: string } {
  const numbers: number[] = [];
  const items = typed
    .replace(/[ \t]*([:\u2013-])[ \t]*/g, '$1')
    .split(/[\s,;،]+/)
    .filter(Boolean);
  for (const item of items) {
    const [, surah, from, to = from] = /^(\d+):(\d+)(?:[\u2013-](\d+))?$/.exec(item) ?? [];
    const refuse = (why: string) => ({ numbers: [], problem: `“${item.slice(0, 20)}” ${why}` });
    if (!surah) return refuse('is not a verse. Write surah:verse, like 2:255.');
    const length = SURAH_LENGTHS[Number(surah) - 1];
    const [first, last] = [verseNumber(Number(surah), Number(from)), verseNumber(Number(surah), Number(to))];
    if (!length) return refuse('does not exist: there are 114 surahs.');
    if (!first || !last) return refuse(`does not exist: surah ${surah} has ${length} verses.`);
    if (last < first) return refuse('runs backwards.');
    for (let number = first; number <= last; number++) numbers.push(number);
    if (numbers.length > LIMITS.dailyVerses)
      return { numbers: [], problem: `The list can have at most ${LIMITS.dailyVerses} verses.` };
  }
  return { numbers };
}

/** The admins' list in turn, a verse a day, or the usual formula when there is none. */
export function verseOfTheDay(day: Day, list: string): number {
  const { numbers } = readVerseList(list);
  return numbers[daysBetween('1970-01-01', day) % numbers.length] ?? usualVerse(day);
}
