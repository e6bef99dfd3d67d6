import { useConnection } from '@/data/sync/status';
import { addDays, type Day } from '@/domain/core/calendar';
import { usualVerse, verseOfTheDay } from '@/domain/quran/daily-verse';
import { VERSE_COUNT, type Verse, verseFileIndex } from '@/domain/quran/verses';
import { loadAsad, loadVerseToRead } from './translation';
import { filesOnPhone, keepFile } from './verse-files';

/** For a file from the network, when there is another verse to fall back on. */
const SHORT_WAIT = 4000;
/** Nobody has usually asked for a random verse before, so our server has to go to the service for it. */
const FIRST_FETCH = 2000;
const DAYS_AHEAD = 14;

export function pickOne<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

/** Any of the 6,236, or with no network any of those on the phone. */
export async function loadRandomVerse(): Promise<Verse> {
  const all = Array.from({ length: VERSE_COUNT }, (_, index) => index + 1);
  const fromAll =
    useConnection.getState().online &&
    (await loadVerseToRead(pickOne(all), SHORT_WAIT, FIRST_FETCH).catch(() => undefined));
  if (fromAll) return fromAll;
  const files = await filesOnPhone();
  return loadVerseToRead(pickOne(all.filter((number) => files.has(verseFileIndex(number)))));
}

/** A verse from the admins' list that is not on the phone gives way to the usual one, which always is. */
export async function loadDailyVerse(day: Day, list: string): Promise<Verse> {
  const chosen = verseOfTheDay(day, list);
  const usual = () => loadVerseToRead(usualVerse(day));
  const verse = await (chosen === usualVerse(day) ? usual() : loadVerseToRead(chosen, SHORT_WAIT).catch(usual));
  // After the server's pause between two requests to the verse service.
  setTimeout(() => void loadAsad(verseOfTheDay(addDays(day, 1), list)), 2000);
  return verse;
}

export async function keepComingVerses(day: Day, list: string): Promise<void> {
  const coming = Array.from({ length: DAYS_AHEAD }, (_, ahead) =>
    verseFileIndex(verseOfTheDay(addDays(day, ahead), list)),
  );
  const onPhone = await filesOnPhone();
  for (const file of new Set(coming)) if (!onPhone.has(file)) await keepFile(file);
}
