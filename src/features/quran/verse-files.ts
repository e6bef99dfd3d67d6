import { fetchFile } from '@/data/remote/fetch-file';
import {
  DAILY_FILES,
  QURAN_INDEX_PATH,
  type QuranIndex,
  type Verse,
  verseFileIndex,
  verseFilePath,
} from '@/domain/quran/verses';
import { QURAN_CACHE } from '@/features/core/download-caches';

const loaded = new Map<number, Promise<Verse[]>>();
let index: QuranIndex | undefined;

async function fetchJson<Content>(path: string, patience: number): Promise<Content> {
  // The worker keeps the whole ones. The browser's own cache would also keep one that was cut short.
  return (
    await fetchFile(`/${path}`, {
      signal: AbortSignal.timeout(patience),
      cache: navigator.serviceWorker?.controller ? 'no-store' : 'default',
    })
  ).json();
}

export async function loadIndex(): Promise<QuranIndex> {
  index ??= await fetchJson<QuranIndex>(QURAN_INDEX_PATH, 30_000);
  return index;
}

/** One of the files that ship with the app: the Arabic and the English. The worker keeps each that passes through it. */
export function loadShippedFile(file: number, patience = 30_000): Promise<Verse[]> {
  const loading = loaded.get(file) ?? fetchJson<Verse[]>(verseFilePath(file), patience);
  loaded.set(file, loading);
  loading.catch(() => loaded.delete(file));
  return loading;
}

export async function loadVerse(number: number, patience?: number): Promise<Verse> {
  const verse = (await loadShippedFile(verseFileIndex(number), patience)).find(
    (candidate) => candidate.number === number,
  );
  if (!verse) throw new Error(`Verse ${number} is not in its file.`);
  return verse;
}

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
