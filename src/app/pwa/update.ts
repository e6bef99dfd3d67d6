import { create } from 'zustand';
import { HOUR } from '@/domain/core/calendar';

/** `apply` is set while a new version waits. Nothing reloads until the member calls it. */
export const useUpdate = create<{ apply?: (() => void) | undefined }>(() => ({}));

export async function registerWorker(): Promise<void> {
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/sw.js');
  let accepted = false;

  workbox.addEventListener('waiting', () => {
    useUpdate.setState({
      apply() {
        accepted = true;
        workbox.messageSkipWaiting();
      },
    });
  });
  workbox.addEventListener('controlling', ({ isUpdate }) => {
    if (accepted) location.reload();
    // Another tab accepted. This one carries on with the old build's files, which the server keeps.
    else if (isUpdate || useUpdate.getState().apply) useUpdate.setState({ apply: () => location.reload() });
  });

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
  await workbox.register().catch(() => undefined);
}
