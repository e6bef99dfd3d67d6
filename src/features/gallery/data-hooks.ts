import type { DataHooks } from '@/data/session/feature-hooks';
import { PRIVATE_CACHE } from '@/data/store/caches';
import { readRecords } from '@/data/store/read-records';

/** A photo that was taken out of the gallery leaves the phones that had seen it. */
async function dropRemovedPhotos(): Promise<void> {
  const cache = await caches.open(PRIVATE_CACHE);
  const kept = (await cache.keys()).filter(({ url }) => url.includes('/files/gallery/'));
  if (kept.length === 0) return;
  const photos = await readRecords('gallery');
  for (const request of kept) if (!photos.some(({ id }) => request.url.includes(id))) await cache.delete(request);
}

export default { afterPull: dropRemovedPhotos } satisfies DataHooks;
