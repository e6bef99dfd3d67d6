// A shared message can hold a secret code, so it waits for the page in memory, and is never sent or stored.
import { registerRoute } from 'workbox-routing';
import { AFTER_SHARING, SHARE_ADDRESS, TAKE_SHARED_TEXT } from '@/domain/money/sharing';

declare const self: ServiceWorkerGlobalScope;

/** Time to sign in. Chrome stops a worker whose event takes five minutes. */
const HELD_FOR = 4 * 60_000;

const held = new Set<{ text: string; release(): void }>();

registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname === SHARE_ADDRESS,
  async ({ request, event }) => {
    const text = (await request.formData().catch(() => undefined))?.get('text');
    if (typeof text === 'string') {
      const taken = new Promise<void>((resolve) => {
        const share = { text, release: () => resolve(void held.delete(share)) };
        held.add(share);
        setTimeout(share.release, HELD_FOR);
      });
      event.waitUntil(taken);
    }
    return Response.redirect(AFTER_SHARING, 303);
  },
  'POST',
);

self.addEventListener('message', (event) => {
  if (event.data?.type !== TAKE_SHARED_TEXT) return;
  event.ports[0]?.postMessage([...held].map(({ text }) => text).join('\n\n'));
  for (const share of held) share.release();
});
