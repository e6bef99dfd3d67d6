import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { HOUR } from '@/domain/core/calendar';

/** `apply` is set while a new version waits. Nothing reloads until the member calls it. */
export const useUpdate = create<{ apply?: (() => void) | undefined }>(() => ({}));

export function registerWorker(): void {
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  const offer = (): void => useUpdate.setState({ apply });
  // Without `onNeedReload`, accepting in one tab would reload the others, and lose what is typed in them.
  const activateWaitingWorker = registerSW({ onNeedRefresh: offer, onNeedReload: offer });

  async function apply(): Promise<void> {
    // Nothing waits if another tab has accepted already.
    if (!(await navigator.serviceWorker.ready).waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    await activateWaitingWorker();
  }

  // An installed app can stay open for weeks, and a first download that was cut short must be tried again.
  let checkedAt = Date.now();
  function checkAgain(): void {
    if (document.hidden || (navigator.serviceWorker.controller && Date.now() - checkedAt < HOUR)) return;
    checkedAt = Date.now();
    navigator.serviceWorker
      .register('/sw.js')
      .then((registration) => registration.update())
      .catch(() => undefined);
  }
  document.addEventListener('visibilitychange', checkAgain);
  addEventListener('online', checkAgain);
}
