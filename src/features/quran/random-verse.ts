import { useConnection } from '@/data/sync/status';
import { VERSE_COUNT, type Verse, verseFileIndex } from '@/domain/quran/verses';
import type { Translation } from '@/domain/translations/translation';
import { SHORT_WAIT } from './choose-verse';
import { loadVerseToRead } from './translation';
import { filesOnPhoneIn, loadVerseIn } from './translations/files';
import { filesOnPhone } from './verse-files';

/** Nobody has usually asked for a random verse before, so our server has to go to the service for it. */
const FIRST_FETCH = 2000;

export function pickOne<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

/** Any of the 6,236, or with no network any of those on the phone, in this translation if some are. */
export async function loadRandomVerse(translation: Translation): Promise<Verse> {
  const load = (number: number, patience?: number, wait?: number) =>
    translation.id ? loadVerseIn(translation, number, patience) : loadVerseToRead(number, patience, wait);
  const all = Array.from({ length: VERSE_COUNT }, (_, index) => index + 1);
  const fromAll =
    useConnection.getState().online && (await load(pickOne(all), SHORT_WAIT, FIRST_FETCH).catch(() => undefined));
  if (fromAll) return fromAll;
  const translated = await filesOnPhoneIn(translation);
  const files = translated.size > 0 ? translated : await filesOnPhone();
  return load(pickOne(all.filter((number) => files.has(verseFileIndex(number)))));
}
