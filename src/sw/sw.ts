// vite-plugin-pwa builds this into `sw.js` and fills in the precache list, so it changes with every build.
// The worker's code is therefore a file of its own, which a phone downloads again only when that code changes.
import workerUrl from './worker?worker&url';

declare const self: ServiceWorkerGlobalScope;
/** Filled in at build: see `scripts/build/dexie.ts`. */
declare const DEXIE_URL: string;

self.precacheManifest = self.__WB_MANIFEST;
importScripts(DEXIE_URL, workerUrl);
