// Run as a process of its own: as much of a browser as the data layer needs, taking calls from `phones.ts`.
import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { MemoryStorage } from './memory-storage';
import { readStorage, unpack, writeStorage } from './phone-storage';
import { skipOptimising } from './short-lived';

if (process.env.VITEST) skipOptimising();

// A browser has no limit to warn about.
setMaxListeners(0);

/** Node 20 has none. It reads just what PocketBase sends. */
class EventSource extends EventTarget {
  #control = new AbortController();
  constructor(url) {
    super();
    const ended = () => this.#control.signal.aborted || this.onerror?.();
    this.#read(url).then(ended, ended);
  }
  async #read(url) {
    const { body } = await fetch(url, { signal: this.#control.signal });
    let rest = '';
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const messages = (rest + text).split('\n\n');
      rest = messages.pop();
      for (const message of messages) {
        const [, lastEventId, name, data] = message.match(/id:(.*)\nevent:(.*)\ndata:(.*)/);
        this.dispatchEvent(Object.assign(new Event(name), { lastEventId, data }));
      }
    }
  }
  close() {
    this.#control.abort();
  }
}

const events = new EventTarget();
Object.defineProperty(globalThis, 'navigator', { value: {} });
Object.defineProperty(globalThis, 'localStorage', { value: new MemoryStorage() });
Object.assign(globalThis, {
  self: globalThis,
  EventSource,
  location: new URL(process.argv[2]),
  document: Object.assign(new EventTarget(), { hidden: false, getElementById: () => null }),
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
});
// RxDB's notice about its paid storages, and the engine's about each request that a test spoils.
console.warn = () => undefined;

const calls = {
  readStorage,
  async open(storage) {
    if (storage) await writeStorage(storage);
    Object.assign(calls, (await import('./phone-app')).app);
  },
};

process.on('message', async ({ id, name, args }) => {
  try {
    process.send({ id, result: await calls[name](...(await unpack(args))) });
  } catch (error) {
    process.send({ id, error: error.message });
  }
});
process.on('disconnect', () => process.exit());
