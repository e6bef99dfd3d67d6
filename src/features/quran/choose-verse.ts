import { addDays, type Day } from '@/domain/core/calendar';
import { usualVerse, verseOfTheDay } from '@/domain/quran/daily-verse';
import type { Verse } from '@/domain/quran/verses';
import { loadAsad, loadVerseToRead } from './translation';

/** For a file from the network, when there is another verse to fall back on. */
export const SHORT_WAIT = 4000;

/** A verse from the admins' list that is not on the phone gives way to the usual one, which always is. */
export function chooseDailyVerse(
  day: Day,
  list: string,
  load: (number: number, patience?: number) => Promise<Verse>,
): Promise<Verse> {
  const chosen = verseOfTheDay(day, list);
  const usual = () => load(usualVerse(day));
  return chosen === usualVerse(day) ? usual() : load(chosen, SHORT_WAIT).catch(usual);
}

/** In English. */
export async function loadDailyVerse(day: Day, list: string): Promise<Verse> {
  const verse = await chooseDailyVerse(day, list, loadVerseToRead);
  // After the server's pause between two requests to the verse service.
  setTimeout(() => void loadAsad(verseOfTheDay(addDays(day, 1), list)), 2000);
  return verse;
}
