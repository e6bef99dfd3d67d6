import { create } from 'zustand';
import { PDF_CACHE } from './device/caches';
import { explainSaveFailure } from './device/storage';
import { useSession } from './session';

export interface SavedFile {
  path: string;
  title: string;
  bytes: number;
}

/** `saving` gives each download's progress, from 0 to 1. It goes on while the member looks at other screens. */
export const useSavedFiles = create<{ saved: SavedFile[]; saving: Partial<Record<string, number>> }>(() => ({
  saved: [],
  saving: {},
}));

export const canSaveFiles = (): boolean => 'caches' in globalThis;

const STALLED = 30_000;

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
  useSavedFiles.setState({ saved: await Promise.all((await cache.keys()).map(describe)) });
}

function setProgress(path: string, share: number | undefined): void {
  useSavedFiles.setState(({ saving }) => ({ saving: { ...saving, [path]: share } }));
}

async function download({ path, bytes }: SavedFile): Promise<Blob> {
  const control = new AbortController();
  let watchdog = setTimeout(() => control.abort(), STALLED);
  const response = await fetch(path, { signal: control.signal, cache: 'no-store' });
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => control.abort(), STALLED);
      arrived += chunk.length;
      setProgress(path, Math.min(1, arrived / bytes));
      onward.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counter)).blob();
  // A connection can end early with no error, and a Wi-Fi portal answers with a page of its own.
  if (!response.ok || file.size !== bytes) throw new Error('Incomplete.');
  return file;
}

/** The file enters the cache only once every byte is here, so being in the cache is what "saved" means. */
export async function saveFileOnPhone(file: SavedFile): Promise<void> {
  const saver = useSession.getState().member?.id;
  setProgress(file.path, 0);
  try {
    const content = await download(file);
    if (useSession.getState().member?.id !== saver) return;
    const headers = {
      'Content-Type': 'application/pdf',
      'Content-Length': String(file.bytes),
      'X-Title': encodeURIComponent(file.title),
    };
    await (await caches.open(PDF_CACHE)).put(file.path, new Response(content, { headers }));
    // The copy of an edition that this one replaces.
    const folder = file.path.replace(/[^/]*$/, '');
    for (const { path } of useSavedFiles.getState().saved)
      if (path !== file.path && path.startsWith(folder)) await removeSavedFile(path);
    await listSavedFiles();
  } catch (error) {
    throw explainSaveFailure(error);
  } finally {
    setProgress(file.path, undefined);
  }
}

export async function readSavedFile(path: string): Promise<Blob | undefined> {
  return (await caches.match(path, { cacheName: PDF_CACHE }))?.blob();
}

export async function removeSavedFile(path: string): Promise<void> {
  await (await caches.open(PDF_CACHE)).delete(path);
  await listSavedFiles();
}

export async function bytesCached(...names: string[]): Promise<number> {
  let bytes = 0;
  for (const name of canSaveFiles() ? names : []) {
    for (const response of await (await caches.open(name)).matchAll()) bytes += (await response.blob()).size;
  }
  return bytes;
}
