import { BACKGROUND_TAG } from './send';

type WithBackgroundSync = ServiceWorkerRegistration & { sync?: { register(tag: string): Promise<void> } };

/** The browser forgets this after three failed tries, so it is asked for again whenever the page fails to send. */
export function sendEvenIfClosed(): void {
  navigator.serviceWorker?.ready
    .then((registration: WithBackgroundSync) => registration.sync?.register(BACKGROUND_TAG))
    // Where the browser refuses, the write goes when the app is next open.
    .catch(() => undefined);
}
