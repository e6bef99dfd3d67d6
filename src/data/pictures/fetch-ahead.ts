import { firstValueFrom } from 'rxjs';
import { picturePath } from '@/domain/pictures';
import { wallClock } from '@/domain/zone';
import { withLock } from '../device/lock';
import { useSite } from '../site';
import { watchRecords } from '../store/watch';
import { PICTURE_CACHE } from './caches';

const MOST_AHEAD = 36;

/** Gets the small pictures of upcoming events into the worker's cache. Any other waits until it is looked at. */
export async function fetchPicturesAhead(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  await withLock('pictures', async () => {
    const from = wallClock(Date.now(), useSite.getState().settings.timeZone).day;
    const { items } = await firstValueFrom(watchRecords('events', { from, pageSize: MOST_AHEAD }));
    for (const path of items.map((event) => picturePath('events', event, 'small'))) {
      if (!path || (await caches.match(path, { cacheName: PICTURE_CACHE }))) continue;
      await (await fetch(path, { signal: AbortSignal.timeout(60_000) })).blob();
    }
    // Whatever fails is tried again after the next pull.
  }).catch(() => undefined);
}
