import { clientsClaim, type WorkboxPlugin } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import { addPlugins, createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { BACKGROUND_TAG, sendWaiting } from '@/data/outbox/send';
import { SessionEnded } from '@/data/remote/failure';
import { MOST_PICTURES, PICTURE_CACHE } from '@/data/store/caches';
import { PDF_CACHE, QURAN_CACHE } from '@/features/core/download-caches';
import { pictureCacheKey } from '@/features/events/picture-cache-key';
import { isOfflineScreen, serveOfflineScreens } from './offline-screens';
import './push';
import './shared-text';

declare const self: ServiceWorkerGlobalScope;
declare global {
  interface ServiceWorkerGlobalScope {
    /** Set by `sw.ts`, before it loads this file. */
    precacheManifest: (PrecacheEntry | string)[];
  }
}

/** A Wi-Fi portal answers 200 with its own page, to any address. Kept, that page would stand in for a file for good. */
const onlyOurOwn: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    if (response.status !== 200 || response.redirected) return null;
    const type = response.headers.get('Content-Type') ?? '';
    // A proxy can end a reply early with no error.
    if (type.includes('json'))
      return response
        .clone()
        .json()
        .then(
          () => response,
          () => null,
        );
    if (!type.startsWith('text/html')) return response;
    const isOurPage = request.url.includes('/index.html') && (await response.clone().text()).includes('id="site"');
    return isOurPage ? response : null;
  },
};

const capped = (cacheName: string, maxEntries: number): CacheFirst =>
  new CacheFirst({
    cacheName,
    plugins: [
      onlyOurOwn,
      { cacheKeyWillBeUsed: async ({ request }) => pictureCacheKey(request.url) },
      new ExpirationPlugin({ maxEntries, purgeOnQuotaError: true }),
    ],
  });

/** The browser has just had the page as `/`. Asked for under that address, it is a 304 and not a second download. */
const pageFromHome: WorkboxPlugin = {
  requestWillFetch: async ({ request }) =>
    new URL(request.url).pathname === '/index.html' ? new Request('/', { cache: 'no-cache' }) : request,
};

addPlugins([onlyOurOwn, pageFromHome]);
precacheAndRoute(self.precacheManifest.filter((entry) => !isOfflineScreen(entry)));
serveOfflineScreens([onlyOurOwn]);

// The API, the dashboard and anything with a file extension are the server's to answer.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [/^\/(api|_)(\/|$)/, /^[^?]*\.\w+(\?|$)/] }),
);

registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && /^\/api\/files\/.*\.(webp|png|jpe?g)$/i.test(url.pathname) && !url.searchParams.has('token'),
  capped(PICTURE_CACHE, MOST_PICTURES),
);

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/quran/'),
  new CacheFirst({ cacheName: QURAN_CACHE, plugins: [onlyOurOwn] }),
);

// Only the page puts a PDF in the cache, and only a whole one.
registerRoute(
  ({ url, request }) => request.mode === 'navigate' && url.pathname.startsWith('/api/files/resources/') && !url.search,
  async ({ request }) => (await caches.match(request.url, { cacheName: PDF_CACHE })) ?? fetch(request),
);

// Other admin screens, kept only on the phones that open them.
registerRoute(({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/assets/'), capped('jamaa-assets', 40));

// Requests for data bypass the worker, where the browser has static routes (Chrome 123). One that woke the old worker
// just as an update stopped it would make Chrome put the update off, for as long as such requests kept coming.
self.addEventListener('install', (event) => {
  const routes = ['/api/jamaa/*', '/api/collections/*', '/api/realtime'].map((urlPattern) => ({
    condition: { urlPattern },
    source: 'network',
  }));
  event.waitUntil(Promise.resolve((event as { addRoutes?(routes: object[]): Promise<void> }).addRoutes?.(routes)));
});

// A new version waits until the member accepts it, or closes the app.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
clientsClaim();

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag !== BACKGROUND_TAG) return;
  // A rejection makes the browser try again later, which is no use until the member has signed in.
  sync.waitUntil(sendWaiting().catch((error) => (error instanceof SessionEnded ? 0 : Promise.reject(error))));
});
