import { readCredentials } from '@/data/session/credentials';
import { type Push, wordPush } from '@/domain/core/push';

declare const self: ServiceWorkerGlobalScope;

/** By tag. A phone that was off gets its pushes together and in any order, and "on its way" must not replace "delivered". */
const newest = new Map<string, number>();

async function show(push: Push): Promise<void> {
  // Sign-out ends the subscription, but one push may already be on its way.
  if ((await readCredentials())?.owner !== push.to) return;
  const { tag, writtenAt = 0 } = push;
  if (writtenAt < (newest.get(tag) ?? 0)) return;
  newest.set(tag, writtenAt);
  const { title, body, late } = wordPush(push, Date.now());
  // Android would replace an earlier one of the same tag without a sound.
  const alert = late ? { silent: true } : { renotify: true };
  const look = { icon: '/icons/icon-192.png', badge: '/icons/badge-96.png', dir: 'auto' } as const;
  await self.registration.showNotification(title, {
    body,
    tag,
    data: { path: push.path },
    ...look,
    ...alert,
  });
}

/** An open app is steered, not reloaded, so that it keeps what it holds. The dashboard and the wall are not the app. */
async function open(path: string): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const app = windows.find(({ url }) => !/^\/(api|_|screen)(\/|$)/i.test(new URL(url).pathname));
  if (!app) return self.clients.openWindow(path);
  app.postMessage({ type: 'open', path });
  return app.focus().catch(() => undefined);
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() ?? {})));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data?.path ?? '/'));
});
