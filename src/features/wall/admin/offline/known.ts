// What the wall knows. It is in local storage, apart from the app's own data, and outlives a power cut.
import { callServer } from '@/data/remote/call-server';
import { fetchFile } from '@/data/remote/fetch-file';
import { persisted } from '@/data/store/persisted';
import { useSite } from '@/data/store/site';
import { addDays } from '@/domain/core/calendar';
import { isObject, readFields } from '@/domain/core/fields';
import { wallClock } from '@/domain/core/zone';
import { usualVerse, verseOfTheDay } from '@/domain/quran/daily-verse';
import { type Verse, verseFileIndex, verseFilePath } from '@/domain/quran/verses';
import { NO_CONTACT } from '@/domain/wall/contact';
import { readContent, WALL_ROUTE, type WallReply } from '@/domain/wall/content';
import { readOptions } from '@/domain/wall/options';
import type { Known } from '@/domain/wall/wall';

const DAYS_OF_VERSES = 45;

const options = readOptions(Object.fromEntries(new URLSearchParams(location.search)));

/** Until the server has answered once, the settings are those that came with the page. */
const useContent = persisted('jamaa.wall', (saved) => ({
  content: readContent(saved?.content ?? { settings: useSite.getState().settings }),
}));
const useVerses = persisted('jamaa.wall.verses', (saved) => ({
  verses: readFields({ verses: [] as Verse[] }, saved).verses.filter((verse): boolean => isObject(verse)),
}));
/** A key of its own, since it is written twice a minute. */
export const useContact = persisted('jamaa.wall.contact', (saved) => readFields(NO_CONTACT, saved));

export const useKnown = (): Known => ({ ...useContent(), ...useVerses(), contact: useContact(), options });
export const known = (): Known => ({
  ...useContent.getState(),
  ...useVerses.getState(),
  contact: useContact.getState(),
  options,
});

/** Not stored: after an update, the new code fetches everything again, with the fields that the old code dropped. */
let version = '';

/** With no token, whoever is signed in on this device. */
export async function askServer(): Promise<void> {
  const reply = await callServer<WallReply>(`${WALL_ROUTE}?version=${version}`, { background: true });
  if (reply.content) useContent.setState({ content: readContent(reply.content) });
  useContact.setState({ at: Date.now(), serverAt: reply.now });
  version = reply.version;
}

async function versesIn(file: number): Promise<Verse[]> {
  const response = await fetchFile(`/${verseFilePath(file)}`, {
    signal: AbortSignal.timeout(20_000),
    cache: 'no-store',
  });
  return [...(await response.json())];
}

/** The usual verses' files come with the app, so those go on with no network. The admins' own list needs this head start. */
export async function keepComingVerses(): Promise<void> {
  const { content, verses, contact } = known();
  const { timeZone, dailyVerses } = content.settings;
  // The second is there for a clock that has gone back, which must not drop the verses of the true days.
  const firstDays = [Date.now(), contact.serverAt || Date.now()].map((instant) => wallClock(instant, timeZone).day);
  const wanted = new Set(
    [...new Set(firstDays)].flatMap((first) => [
      ...Array.from({ length: DAYS_OF_VERSES }, (_, ahead) => verseOfTheDay(addDays(first, ahead), dailyVerses)),
      usualVerse(first),
    ]),
  );
  const missing = [...wanted].filter((number) => !verses.some((verse) => verse.number === number));
  for (const file of new Set(missing.map(verseFileIndex))) {
    const found = (await versesIn(file).catch(() => [])).filter(({ number }) => missing.includes(number));
    if (found.length > 0)
      useVerses.setState((held) => ({ verses: [...held.verses.filter(({ number }) => wanted.has(number)), ...found] }));
  }
}
