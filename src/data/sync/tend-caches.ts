import { firstValueFrom } from 'rxjs';
import { picturePath } from '@/domain/core/pictures';
import { wallClock } from '@/domain/core/zone';
import { keepComingVerses } from '../quran/choose';
import { fetchFile } from '../remote/fetch-file';
import { PICTURE_CACHE, PRIVATE_CACHE, pictureCacheKey } from '../store/caches';
import { useFirstScreens } from '../store/first-screens';
import { withLock } from '../store/lock';
import { useSite } from '../store/site';
import { watchRecords } from '../store/watch';

/** The small pictures of upcoming events, into the worker's cache. Any other waits until it is looked at. */
async function fetchEventPictures(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  for (const path of useFirstScreens.getState().events.map((event) => picturePath('events', event, 'small'))) {
    if (!path || (await caches.match(pictureCacheKey(path), { cacheName: PICTURE_CACHE }))) continue;
    await (await fetchFile(path, { signal: AbortSignal.timeout(60_000) })).blob();
  }
}

/** A photo that was taken out of the gallery leaves the phones that had seen it. */
async function dropRemovedPhotos(): Promise<void> {
  const cache = await caches.open(PRIVATE_CACHE);
  const kept = (await cache.keys()).filter(({ url }) => url.includes('/files/gallery/'));
  if (kept.length === 0) return;
  const { items } = await firstValueFrom(watchRecords('gallery', {}));
  for (const request of kept) if (!items.some(({ id }) => request.url.includes(id))) await cache.delete(request);
}

/** Runs after each pull, so whatever fails is tried again after the next. */
export async function tendCaches(): Promise<void> {
  const { timeZone, dailyVerses } = useSite.getState().settings;
  const today = wallClock(Date.now(), timeZone).day;
  await withLock('caches', () =>
    Promise.allSettled([dropRemovedPhotos(), fetchEventPictures(), keepComingVerses(today, dailyVerses)]),
  );
}
