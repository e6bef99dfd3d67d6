// Officers' screens that must open with no network. Members never download them, so they are not precached. A phone
// keeps a feature's from the first time that it asks for them, and from then on each update brings them before it takes over.
import type { WorkboxPlugin } from 'workbox-core';
import type { PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { ASKED_FOR, SCREENS_CACHE as CACHE, DROP_OFFLINE_SCREENS, KEEP_OFFLINE_SCREENS } from '@/data/store/caches';

declare const self: ServiceWorkerGlobalScope;

const ASKED = new URL(ASKED_FOR, self.location.href).href;

/** The build names the features that need each file: see scripts/build/offline-screens.ts. */
type ScreenFile = PrecacheEntry & { features: string[] };

export const isOfflineScreen = (entry: PrecacheEntry | string): entry is ScreenFile =>
  typeof entry !== 'string' && 'features' in entry;

const addressOf = ({ url }: ScreenFile): string => new URL(url, self.location.href).href;

async function stored(): Promise<string[]> {
  if (!(await caches.has(CACHE))) return [];
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

export function serveOfflineScreens(plugins: WorkboxPlugin[]): void {
  const files = self.precacheManifest.filter(isOfflineScreen);
  const addresses = files.map(addressOf);
  const strategy = new CacheFirst({ cacheName: CACHE, plugins });

  async function askedFor(): Promise<string[]> {
    const held = await stored();
    return files.filter(({ features }) => features.some((name) => held.includes(ASKED + name))).map(addressOf);
  }

  async function keepAskedFor(event: ExtendableEvent): Promise<void> {
    const wanted = await askedFor();
    await Promise.all(wanted.flatMap((request) => strategy.handleAll({ event, request })));
    // A Wi-Fi portal's page is not stored, and is no error either.
    const now = await stored();
    if (wanted.some((address) => !now.includes(address))) throw new Error('An offline screen was not stored.');
  }

  async function ask(event: ExtendableMessageEvent): Promise<void> {
    await (await caches.open(CACHE)).put(ASKED + event.data.feature, new Response());
    await keepAskedFor(event);
    event.ports[0]?.postMessage('kept');
  }

  async function drop(feature: string): Promise<void> {
    const cache = await caches.open(CACHE);
    await cache.delete(ASKED + feature);
    const wanted = await askedFor();
    for (const address of addresses) if (!wanted.includes(address)) await cache.delete(address);
  }

  async function dropOlderVersions(): Promise<void> {
    const old = (await stored()).filter((address) => !address.startsWith(ASKED) && !addresses.includes(address));
    for (const address of old) await (await caches.open(CACHE)).delete(address);
  }

  registerRoute(({ url }) => addresses.includes(url.href), strategy);
  self.addEventListener('message', (event) => {
    // With no answer, the page asks again.
    if (event.data?.type === KEEP_OFFLINE_SCREENS) event.waitUntil(ask(event).catch(() => undefined));
    if (event.data?.type === DROP_OFFLINE_SCREENS) event.waitUntil(drop(event.data.feature));
  });
  self.addEventListener('install', (event) => event.waitUntil(keepAskedFor(event)));
  self.addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
}
