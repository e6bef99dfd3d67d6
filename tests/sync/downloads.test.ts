import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resourceAddress } from '@/domain/resources/resource';
import { downloadInParts } from '@/features/resources/download';
import { readPartFile } from '@/features/resources/download-parts';
import { aResource } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const pdf = Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(1_000_000), Buffer.from('\n%%EOF')]);
const resource = await server.admin.collection('resources').create(aResource({ file: new File([pdf], 'book.pdf') }));
const file = { path: server.address + resourceAddress(resource), title: 'Book', bytes: pdf.length };

/** What we use of a browser's cache. */
class MemoryCache extends Map {
  room = Number.POSITIVE_INFINITY;
  async put(key, response) {
    const body = await response.blob();
    if (body.size > this.room) throw new DOMException('No room.', 'QuotaExceededError');
    this.room -= body.size;
    this.set(key, [body, { headers: response.headers }]);
  }
  match = async (key) => this.has(key) && new Response(...this.get(key));
  delete = async () => this.clear();
}

// What can happen to one request. Each is given the way to the real server.
const cutAfter = (bytes) => async (ask) => {
  const whole = await ask();
  const chunks = [new Uint8Array(await whole.arrayBuffer()).subarray(0, bytes)];
  const pull = (stream) => (chunks.length > 0 ? stream.enqueue(chunks.pop()) : stream.error(new TypeError('Cut.')));
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), whole);
};
const down = () => Promise.reject(new TypeError('Failed to fetch'));
const portal = async () => new Response('<h1>Campus Wi-Fi</h1>', { headers: { 'Content-Type': 'text/html' } });
const busy = async () => Response.json({ message: 'Busy.' }, { status: 503, headers: { 'Retry-After': '2' } });
const withHeaders = (change) => (ask) => ask(change);

const [realFetch, realTimeout] = [fetch, setTimeout];
let cache;
let ranges;
let pauses;

beforeEach(() => {
  vi.stubGlobal('location', new URL(server.address));
  cache = new MemoryCache();
  // Pauses between tries are noted and skipped. The watchdog's time-out is left alone.
  vi.stubGlobal('setTimeout', (work, delay, ...rest) =>
    [1000, 2000, 3000].includes(delay) ? pauses.push(delay) && realTimeout(work) : realTimeout(work, delay, ...rest),
  );
});
afterEach(() => vi.unstubAllGlobals());

/** One tap on the button. Its requests meet `faults` in turn, and then a good line. True if it gives the PDF. */
async function save(
  faults = [],
  { stop = new AbortController().signal, onProgress = () => undefined, path = file.path } = {},
) {
  [ranges, pauses] = [[], []];
  vi.stubGlobal('fetch', (address, options) => {
    ranges.push(options.headers.Range);
    const ask = (change = {}) => realFetch(address, { ...options, headers: { ...options.headers, ...change } });
    return faults.shift()?.(ask) ?? ask();
  });
  const whole = await downloadInParts(cache, { ...file, path }, { stop, onProgress });
  return pdf.equals(Buffer.from(await whole.arrayBuffer()));
}

const kept = async () => (await readPartFile(cache, file.path)).arrived;
const wasInterrupted = (error) => error.constructor.name === 'Interrupted';
const begin = () => expect(save([cutAfter(400_000), down, down, down])).rejects.toSatisfy(wasInterrupted);

test('a download that is cut again and again goes on by itself, and pays for no byte twice', async () => {
  expect(await save([cutAfter(300_000), down, cutAfter(1000), down, down])).toBe(true);
  expect(new Set(ranges)).toEqual(new Set([undefined, 'bytes=300000-', 'bytes=301000-']));
});

test('one that was given up goes on from there when the app is next opened', async () => {
  await begin();
  expect([await save(), ranges]).toEqual([true, ['bytes=400000-']]);
});

test('what has arrived is stored as it comes, and a pause keeps it', async () => {
  const control = new AbortController();
  const onProgress = (arrived) => arrived > 600_000 && control.abort();
  await expect(save([], { stop: control.signal, onProgress })).rejects.toThrow('aborted');
  expect([cache.size > 1, (await kept()) > 600_000, await save()]).toEqual([true, true, true]);
});

test('a Wi-Fi portal’s page neither enters the file nor costs what had arrived', async () => {
  await begin();
  await expect(save([portal, portal, portal])).rejects.toSatisfy(wasInterrupted);
  expect([await kept(), await save()]).toEqual([400_000, true]);
});

test('a proxy that ignores the range, and sends it all, still gives the right file', async () => {
  await begin();
  expect(await save([withHeaders({ Range: '' })])).toBe(true);
});

test('a reply that begins at another byte is not joined on', async () => {
  await begin();
  expect(await save([withHeaders({ Range: 'bytes=300000-' })])).toBe(true);
});

test('parts of another version of the file are not mixed with this one', async () => {
  const headers = { 'Content-Type': 'application/pdf', 'Last-Modified': new Date(0).toUTCString() };
  await expect(save([async () => new Response('An older one', { headers }), down, down, down])).rejects.toSatisfy(
    wasInterrupted,
  );
  expect([await kept(), await save()]).toEqual([12, true]);
});

test('a file that was replaced meanwhile says so, and its parts go', async () => {
  const path = file.path.replace('.pdf', 'old.pdf');
  const beginning = () => cutAfter(400_000)(() => realFetch(file.path));
  await expect(save([beginning], { path })).rejects.toThrow('replaced or removed');
  expect(cache.size).toBe(0);
});

test('a busy server is waited for, as long as it asks', async () => {
  expect([await save([busy, busy, busy, busy]), pauses]).toEqual([true, [2000, 2000, 2000, 2000]]);
});

test('a full phone stops the download, which goes on once there is room', async () => {
  cache.room = 500_000;
  await expect(save()).rejects.toMatchObject({ name: 'QuotaExceededError' });
  cache.room = pdf.length;
  const stored = await kept();
  expect([await save(), ranges]).toEqual([true, [`bytes=${stored}-`]]);
});
