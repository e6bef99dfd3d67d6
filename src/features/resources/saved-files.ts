import { create } from 'zustand';
import { memberToken } from '@/data/session/credentials';
import { useSession } from '@/data/session/session';
import { canSaveFiles } from '@/data/store/caches';
import { withLock } from '@/data/store/lock';
import { explainSaveFailure } from '@/data/store/storage';
import { PDF_CACHE, PDF_PARTS_CACHE } from '@/features/core/download-caches';
import { DownloadRefused, downloadInParts } from './download';
import { dropParts, listPartFiles, type PartFile, type SavedFile } from './download-parts';

interface SavedFiles {
  saved: SavedFile[];
  /** Downloads that were cut or paused, and can go on. */
  begun: PartFile[];
  /** Each running download's progress, from 0 to 1. It goes on while the member looks at other screens. */
  saving: Partial<Record<string, number>>;
}

export const useSavedFiles = create<SavedFiles>(() => ({ saved: [], begun: [], saving: {} }));

const running = new Map<string, AbortController>();

export async function listSavedFiles(): Promise<void> {
  if (!canSaveFiles()) return;
  const cache = await caches.open(PDF_CACHE);
  const describe = async (request: Request): Promise<SavedFile> => {
    const headers = (await cache.match(request))?.headers;
    return {
      path: new URL(request.url).pathname,
      title: decodeURIComponent(headers?.get('X-Title') ?? ''),
      bytes: Number(headers?.get('Content-Length')),
    };
  };
  useSavedFiles.setState({
    saved: await Promise.all((await cache.keys()).map(describe)),
    begun: await listPartFiles(await caches.open(PDF_PARTS_CACHE)),
  });
}

function setProgress(path: string, share: number | undefined): void {
  useSavedFiles.setState(({ saving }) => ({ saving: { ...saving, [path]: share } }));
}

/** The editions of one resource share a folder. */
async function dropOtherEditions(cache: Cache, path: string): Promise<void> {
  const folder = path.replace(/[^/]*$/, '');
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== path && pathname.startsWith(folder)) await cache.delete(request);
  }
}

/** The file enters the cache only once every byte is here, so being in the cache is what "saved" means. */
async function save(file: SavedFile, stop: AbortSignal, token: string | undefined): Promise<void> {
  // Opened once: after a sign-out has deleted them, what is put through these handles is deleted too.
  const [saved, parts] = [await caches.open(PDF_CACHE), await caches.open(PDF_PARTS_CACHE)];
  await withLock(`file ${file.path}`, async () => {
    if (await saved.match(file.path)) return;
    await dropOtherEditions(parts, file.path);
    const onProgress = (arrived: number) => setProgress(file.path, arrived / file.bytes);
    const content = await downloadInParts(parts, file, { stop, token, onProgress });
    const headers = {
      'Content-Type': 'application/pdf',
      'Content-Length': String(file.bytes),
      'X-Title': encodeURIComponent(file.title),
    };
    await saved.put(file.path, new Response(content, { headers }));
    await dropOtherEditions(saved, file.path);
  });
  await dropParts(parts, file.path);
}

/** Goes on from wherever an earlier try ended. The file of a resource that is kept to a `circle` needs a token. */
export async function saveFileOnPhone(file: SavedFile, circle: string): Promise<void> {
  const { path } = file;
  if (running.has(path)) return;
  const control = new AbortController();
  running.set(path, control);
  const saver = useSession.getState().member?.id;
  const unsubscribe = useSession.subscribe(({ member }) => member?.id !== saver && control.abort());
  setProgress(path, (useSavedFiles.getState().begun.find((part) => part.path === path)?.arrived ?? 0) / file.bytes);
  try {
    await save(file, control.signal, circle ? await memberToken() : undefined);
  } catch (error) {
    if (!control.signal.aborted) throw error instanceof DownloadRefused ? error : explainSaveFailure(error);
  } finally {
    unsubscribe();
    await listSavedFiles().catch(() => undefined);
    running.delete(path);
    setProgress(path, undefined);
  }
}

export function pauseSaving(path: string): void {
  running.get(path)?.abort();
}

export async function readSavedFile(path: string): Promise<Blob | undefined> {
  return (await caches.match(path, { cacheName: PDF_CACHE }))?.blob();
}

/** Whole or in part. */
export async function removeSavedFile(path: string): Promise<void> {
  pauseSaving(path);
  // A download that this stops still stores its last part.
  await withLock(`file ${path}`, async () => {
    await dropParts(await caches.open(PDF_PARTS_CACHE), path);
    await (await caches.open(PDF_CACHE)).delete(path);
  });
  await listSavedFiles();
}

export async function bytesCached(...names: string[]): Promise<number> {
  let bytes = 0;
  for (const name of canSaveFiles() ? names : []) {
    for (const response of await (await caches.open(name)).matchAll()) bytes += (await response.blob()).size;
  }
  return bytes;
}
