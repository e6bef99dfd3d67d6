import { fetchFile } from '@/data/remote/fetch-file';
import { pause, retryAfter } from '@/data/remote/waiting';
import { dropParts, type PartFile, partsOf, readPartFile, type SavedFile, storePart } from './download-parts';

/** The most that is held in memory, and that closing the app loses. */
const PART_BYTES = 256 * 1024;
const STALLED = 30_000;
/** Before each new try, while tries bring nothing. After the last, the member decides when to go on. */
const PAUSES = [1000, 3000];
const MOST_BUSY_ANSWERS = 10;

/** Trying again now would not help. Its message is for the screen. */
export class DownloadRefused extends Error {}

class Interrupted extends Error {}

class Busy extends Error {
  readonly wait: number;

  constructor(asked: number) {
    super();
    this.wait = Math.min(asked || 5000, 60_000);
  }
}

interface Download {
  cache: Cache;
  file: PartFile;
  stop: AbortSignal;
  /** For a file that is kept to a circle. */
  token?: string | undefined;
  onProgress(arrived: number): void;
}

const interrupted = (): Promise<never> => Promise.reject(new Interrupted());

async function forget({ cache, file }: Download): Promise<void> {
  await dropParts(cache, file.path);
  file.arrived = 0;
}

async function refuseAsChanged(download: Download): Promise<never> {
  await forget(download);
  throw new DownloadRefused('This file has been replaced or removed. Look again in a moment.');
}

/** Asks for what is missing, and returns a body that begins at `file.arrived`. */
async function askForRest(download: Download, signal: AbortSignal): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const { file, token } = download;
  const range = { Range: `bytes=${file.arrived}-`, ...(file.version && { 'If-Range': file.version }) };
  const sent = { ...(token && { Authorization: token }), ...(file.arrived > 0 && range) };
  const options = { signal, cache: 'no-store', headers: sent } as const;
  const { status, headers, body } = await fetchFile(file.path, options).catch(interrupted);
  const type = headers.get('Content-Type') ?? '';
  if (status === 503 || status === 429) throw new Busy(retryAfter(headers));
  if (status === 416 || (status === 404 && type.includes('json'))) return refuseAsChanged(download);
  // A Wi-Fi portal answers with a page of its own, which says nothing about the parts that we have.
  if (!body || !type.includes('pdf') || (status !== 200 && status !== 206)) throw new Interrupted();

  if (status === 200) {
    // The file has changed since the parts came, or a proxy ignores ranges.
    await forget(download);
    const tag = headers.get('ETag');
    // A weak ETag never matches in If-Range.
    file.version = tag?.startsWith('"') ? tag : (headers.get('Last-Modified') ?? '');
  } else if (!new RegExp(`^bytes ${file.arrived}-\\d+/${file.bytes}$`).test(headers.get('Content-Range') ?? '')) {
    await forget(download);
    throw new Interrupted();
  }
  return body;
}

/** One request. Whatever it brings is stored, however it ends. */
async function fetchRest(download: Download): Promise<void> {
  const { cache, file, stop, onProgress } = download;
  const request = new AbortController();
  const abort = () => request.abort();
  stop.addEventListener('abort', abort);
  let watchdog = setTimeout(abort, STALLED);
  let [chunks, held] = [[] as Uint8Array<ArrayBuffer>[], 0];
  async function store(): Promise<void> {
    const part = new Blob(chunks);
    [chunks, held] = [[], 0];
    if (part.size > 0) await storePart(cache, file, part);
    file.arrived += part.size;
  }

  try {
    const reader = (await askForRest(download, request.signal)).getReader();
    for (;;) {
      // An error and an early end with no error come to the same: some bytes are still missing.
      const chunk = (await reader.read().catch(() => undefined))?.value;
      if (!chunk) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, STALLED);
      chunks.push(chunk);
      held += chunk.length;
      if (file.arrived + held > file.bytes) await refuseAsChanged(download);
      onProgress(file.arrived + held);
      if (held >= PART_BYTES) await store();
    }
    await store();
    if (file.arrived < file.bytes) throw new Interrupted();
  } finally {
    clearTimeout(watchdog);
    stop.removeEventListener('abort', abort);
    abort();
  }
}

/**
 * Fetches what `cache` does not hold of a file yet, and returns the whole. That is made of the stored parts, so the
 * browser need not read it into memory. If it fails or is stopped, the parts stay for the next call.
 */
export async function downloadInParts(
  cache: Cache,
  wanted: SavedFile,
  { stop, token, onProgress }: Pick<Download, 'stop' | 'token' | 'onProgress'>,
): Promise<Blob> {
  const file = { ...(await readPartFile(cache, wanted.path)), ...wanted };
  let [furthest, fruitless, busyAnswers] = [file.arrived, 0, 0];
  while (file.arrived < file.bytes) {
    stop.throwIfAborted();
    onProgress(file.arrived);
    try {
      await fetchRest({ cache, file, stop, token, onProgress });
    } catch (error) {
      stop.throwIfAborted();
      if (file.arrived > furthest) [furthest, fruitless, busyAnswers] = [file.arrived, 0, 0];
      else if (error instanceof Busy) {
        if (++busyAnswers > MOST_BUSY_ANSWERS) throw new DownloadRefused('The server is busy. Try again later.');
        await pause(error.wait, stop);
      } else if (error instanceof Interrupted && fruitless < PAUSES.length) await pause(PAUSES[fruitless++] ?? 0, stop);
      else throw error;
    }
  }
  const { parts } = await partsOf(cache, file.path);
  const whole = new Blob(await Promise.all(parts.map((part) => part.blob())));
  // Another tab may have removed some.
  if (whole.size !== file.bytes) throw new Interrupted();
  return whole;
}
