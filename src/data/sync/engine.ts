import type { PullReply } from '@/domain/core/protocol';
import { recoverLostWrites } from '../outbox/after-pull';
import { sendEvenIfClosed } from '../outbox/background';
import { sendWaiting } from '../outbox/send';
import { watchOutbox } from '../outbox/watch-outbox';
import { dropEndedDuties } from '../remote/duty-answers';
import { Failure, SessionEnded, TryLater } from '../remote/failure';
import { readCredentials } from '../session/credentials';
import { loadDataHooks } from '../session/feature-hooks';
import { useSession } from '../session/session';
import { checkEndedSession, endDeadSession, refreshTokenDaily } from '../session/token';
import { withLock } from '../store/lock';
import { afterSending } from './after-sending';
import { loop } from './loop';
import { pullAll } from './pull';
import { listen } from './realtime';
import { storeSignalledChange } from './signalled-change';
import { noteServerChange, useConnection } from './status';

async function shouldRetry(error: unknown): Promise<boolean> {
  if (error instanceof SessionEnded) {
    await endDeadSession(error);
    return false;
  }
  if (!(error instanceof Failure)) console.warn(error);
  return true;
}

async function runAfterPull(reply: PullReply): Promise<void> {
  const hooks = await loadDataHooks().catch(() => []);
  await Promise.allSettled(
    hooks.map(({ afterPull }, index) => afterPull && withLock(`after pull ${index}`, () => afterPull(reply))),
  );
}

// Two loops, so that a slow upload never holds back reading, nor a long first download an order.
export const sends = loop(async (gotSomewhere) => {
  if (useSession.getState().expired) return;
  try {
    // If the browser has erased the credentials, the pull notices and tells the member.
    if ((await sendWaiting(gotSomewhere)) > 0 || !(await readCredentials())) pulls.run();
    useConnection.setState({ tryLaterReason: '' });
  } catch (error) {
    useConnection.setState({ tryLaterReason: error instanceof TryLater ? error.message : '' });
    // The pull shows what was received before the failure, and it alone decides whether we are offline.
    // Skip it if the server said that it is busy.
    if (!(error instanceof TryLater && error.wait > 0)) pulls.run();
    sendEvenIfClosed();
    throw error;
  }
}, shouldRetry);

export const pulls = loop(async () => {
  const { reply, credentials } = (await pullAll()) ?? {};
  if (!reply || !credentials) return useSession.getState().expired ? checkEndedSession() : undefined;
  if ((await recoverLostWrites(credentials, reply)) > 0) sends.run();
  await refreshTokenDaily(credentials);
  void runAfterPull(reply);
}, shouldRetry);

const signals = afterSending(() => {
  noteServerChange();
  pulls.run();
});

async function tidyUp(): Promise<void> {
  await dropEndedDuties();
  await Promise.all((await loadDataHooks()).map(({ onWake }) => onWake?.()));
}

let started = false;
let stopListening: (() => void) | undefined;

/** Catches up, and listens for as long as a member has the app on screen. */
export function wake(): void {
  if (!started) {
    watchOutbox();
    // Loaded now, so that a sign-out has them if the network goes before the worker has stored them.
    loadDataHooks().catch(() => undefined);
    // On a first visit, the jobs that fill the worker's caches can only run once it has taken over.
    navigator.serviceWorker?.addEventListener('controllerchange', pulls.run);
    started = true;
  }
  // This also runs whenever the member's rights change.
  tidyUp().catch(() => undefined);
  stopListening?.();
  stopListening = undefined;
  if (document.hidden) return;
  sends.run();
  pulls.run();
  const { member, expired } = useSession.getState();
  if (!member || expired) return;
  stopListening = listen(member, signals.run, (change) => signals.isHeld() || storeSignalledChange(change));
}
