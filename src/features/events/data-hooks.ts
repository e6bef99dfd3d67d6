import { fetchFile } from '@/data/remote/fetch-file';
import type { DataHooks } from '@/data/session/feature-hooks';
import { PICTURE_CACHE } from '@/data/store/caches';
import { readRecords } from '@/data/store/read-records';
import { today } from '@/data/store/site';
import { picturePath } from '@/domain/core/pictures';
import { pictureCacheKey } from './picture-cache-key';

const EVENTS_AHEAD = 36;

/** The small pictures of upcoming events, into the phone's caches. Any other waits until it is looked at. */
async function fetchPicturesAhead(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  const seen = new Set<string>();
  for (const event of await readRecords('events', { from: today(), limit: EVENTS_AHEAD })) {
    const path = picturePath('events', event, 'small');
    if (!path || seen.has(event.image)) continue;
    seen.add(event.image);
    if (event.circle) await (await import('@/data/remote/private-pictures')).loadPrivatePicture(path, true);
    else if (!(await caches.match(pictureCacheKey(path), { cacheName: PICTURE_CACHE })))
      await (await fetchFile(path, { signal: AbortSignal.timeout(60_000) })).blob();
  }
}

export default { afterPull: fetchPicturesAhead } satisfies DataHooks;
