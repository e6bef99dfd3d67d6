import { ASKED_FOR, DROP_OFFLINE_SCREENS, KEEP_OFFLINE_SCREENS, SCREENS_CACHE } from './caches';

const kept = new Set<string>();

/**
 * Asks the worker to keep a feature's offline screens. Once it has said that it has them all, this does nothing, since
 * waking the worker can delay an update.
 */
export function keepOfflineScreens(feature: string): void {
  if (kept.has(feature)) return;
  const message = { type: KEEP_OFFLINE_SCREENS, feature };
  void navigator.serviceWorker?.ready.then(({ active, waiting, installing }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => kept.add(feature);
    // An update that is on its way needs its own version of them. The newest worker is the one to answer.
    const [newest, ...older] = [installing, waiting, active].filter((worker) => worker !== null);
    newest?.postMessage(message, [port2]);
    for (const worker of older) worker.postMessage(message);
  });
}

export const areScreensKept = (feature: string): boolean => kept.has(feature);

export async function hasAskedForScreens(feature: string): Promise<boolean> {
  return Boolean(await globalThis.caches?.match(ASKED_FOR + feature, { cacheName: SCREENS_CACHE }));
}

/** For when the duty has ended, so that updates no longer bring them. It wakes the worker only if the phone has them. */
export async function dropOfflineScreens(feature: string): Promise<void> {
  kept.delete(feature);
  if (!(await hasAskedForScreens(feature))) return;
  (await navigator.serviceWorker?.getRegistration())?.active?.postMessage({ type: DROP_OFFLINE_SCREENS, feature });
}
