// Officers' screens that must open with no network. Members never download them, so they are not precached. A phone
// keeps them from the first time that it asks for one, and from then on each update brings them before it takes over.
import type { WorkboxPlugin } from 'workbox-core';
import type { PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { KEEP_OFFLINE_SCREENS } from '@/data/store/caches';

declare const self: ServiceWorkerGlobalScope;

const CACHE = 'jamaa-offline-screens';
const FOLDER = '/assets/admin/offline/';

const addressOf = (entry: PrecacheEntry | string): string =>
  new URL(typeof entry === 'string' ? entry : entry.url, self.location.href).href;

export const isOfflineScreen = (entry: PrecacheEntry | string): boolean => addressOf(entry).includes(FOLDER);

export function serveOfflineScreens(plugins: WorkboxPlugin[]): void {
  const files = self.precacheManifest.filter(isOfflineScreen).map(addressOf);
  const strategy = new CacheFirst({ cacheName: CACHE, plugins });
  const keep = (event: ExtendableEvent) =>
    Promise.all(files.flatMap((request) => strategy.handleAll({ event, request })));

  async function dropOlderVersions(): Promise<void> {
    const cache = await caches.open(CACHE);
    for (const request of await cache.keys()) if (!files.includes(request.url)) await cache.delete(request);
  }
  const ifKept = async (work: () => Promise<unknown>) => (await caches.has(CACHE)) && work();

  registerRoute(({ url }) => files.includes(url.href), strategy);
  self.addEventListener('message', (event) => {
    if (event.data?.type === KEEP_OFFLINE_SCREENS) event.waitUntil(keep(event));
  });
  self.addEventListener('install', (event) => event.waitUntil(ifKept(() => keep(event))));
  self.addEventListener('activate', (event) => event.waitUntil(ifKept(dropOlderVersions)));
}
