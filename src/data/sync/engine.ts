import { recoverLostWrites } from '../outbox/after-pull';
import { sendEvenIfClosed } from '../outbox/background';
import { mirrorOutbox } from '../outbox/mirror';
import { sendWaiting } from '../outbox/send';
import { Failure, SessionEnded, TryLater } from '../remote/failure';
import { tellServer } from '../session/push-subscription';
import { useSession } from '../session/session';
import { endDeadSession, refreshTokenDaily } from '../session/token';
import { afterSending } from './after-sending';
import { loop } from './loop';
import { takeNews } from './news';
import { pullAll } from './pull';
import { listen } from './realtime';
import { noteServerChange, useConnection } from './status';
import { tendCaches } from './tend-caches';

async function shouldRetry(error: unknown): Promise<boolean> {
  if (error instanceof SessionEnded) {
    await endDeadSession(error);
    return false;
  }
  if (!(error instanceof Failure)) console.warn(error);
  return true;
}

// Two loops, so that a slow upload never holds back reading, nor a long first download an order.
export const sends = loop(async () => {
  if (useSession.getState().expired) return;
  try {
    if ((await sendWaiting()) > 0) pulls.run();
    useConnection.setState({ putOff: '' });
  } catch (error) {
    useConnection.setState({ putOff: error instanceof TryLater ? error.message : '' });
    // The pull shows what was received before the failure, and it alone decides whether we are offline.
    // A busy server is spared it.
    if (!(error instanceof TryLater && error.wait > 0)) pulls.run();
    sendEvenIfClosed();
    throw error;
  }
}, shouldRetry);

export const pulls = loop(async () => {
  const { reply, credentials } = (await pullAll()) ?? {};
  if (!reply || !credentials) return;
  if ((await recoverLostWrites(credentials, reply)) > 0) sends.run();
  void tendCaches();
  await refreshTokenDaily(credentials);
  // Tried again after the next pull. The notifications screen shows what is still to be told.
  tellServer(reply.epoch).catch(() => undefined);
}, shouldRetry);

const signals = afterSending(() => {
  noteServerChange();
  pulls.run();
});

let started = false;
let stopListening: (() => void) | undefined;

/** Catches up, and listens for as long as a member has the app on screen. */
export function wake(): void {
  if (!started) {
    mirrorOutbox();
    navigator.serviceWorker?.addEventListener('controllerchange', () => void tendCaches());
    started = true;
  }
  stopListening?.();
  stopListening = undefined;
  if (document.hidden) return;
  sends.run();
  pulls.run();
  const { member, expired } = useSession.getState();
  if (!member || expired) return;
  stopListening = listen(member, signals.run, (news) => signals.isHeld() || takeNews(news));
}
