import { DAILY_FILES, QURAN_INDEX_PATH, type QuranIndex, type Verse, verseFilePath } from '@/domain/quran/verses';
import { QURAN_CACHE } from '@/features/core/download-caches';
import { fetchJson } from './shipped-verses';

let index: QuranIndex | undefined;

export async function loadIndex(): Promise<QuranIndex> {
  index ??= await fetchJson<QuranIndex>(QURAN_INDEX_PATH, 30_000);
  return index;
}

/** The index, if it has been loaded. A list that is drawn at once can get its scroll position back. */
export const loadedIndex = (): QuranIndex | undefined => index;

/** The files that open with no network: those of the daily verses, and any read or saved since. */
export async function filesOnPhone(): Promise<Set<number>> {
  const kept = (await (await globalThis.caches?.open(QURAN_CACHE))?.keys()) ?? [];
  const daily = Array.from({ length: DAILY_FILES }, (_, file) => file);
  return new Set([...daily, ...kept.map(({ url }) => Number(/(\d+)\.json$/.exec(url)?.[1]))]);
}

/** Each file is read to its end before it is kept, so one that was cut short never counts. */
export async function keepFile(file: number): Promise<void> {
  const verses = await fetchJson<Verse[]>(verseFilePath(file), 60_000);
  if (!Array.isArray(verses)) throw new Error('The answer was not from our server.');
  await (await caches.open(QURAN_CACHE)).put(`/${verseFilePath(file)}`, Response.json(verses));
}
