// A visitor's home page loads this. What only members need is in `verse-files.ts`.
import { fetchFile } from '@/data/remote/fetch-file';
import { type Verse, verseFileIndex, verseFilePath } from '@/domain/quran/verses';

const loaded = new Map<number, Promise<Verse[]>>();

export async function fetchJson<Content>(path: string, patience: number): Promise<Content> {
  // The worker keeps the whole ones. The browser's own cache would also keep one that was cut short.
  return (
    await fetchFile(`/${path}`, {
      signal: AbortSignal.timeout(patience),
      cache: navigator.serviceWorker?.controller ? 'no-store' : 'default',
    })
  ).json();
}

/** One of the files that ship with the app: the Arabic and the English. The worker keeps each that passes through it. */
export function loadShippedFile(file: number, patience = 30_000): Promise<Verse[]> {
  const loading = loaded.get(file) ?? fetchJson<Verse[]>(verseFilePath(file), patience);
  loaded.set(file, loading);
  loading.catch(() => loaded.delete(file));
  return loading;
}

export async function loadVerse(number: number, patience?: number, loadFile = loadShippedFile): Promise<Verse> {
  const verse = (await loadFile(verseFileIndex(number), patience)).find((candidate) => candidate.number === number);
  if (!verse) throw new Error(`Verse ${number} is not in its file.`);
  return verse;
}
