import { sendQueuedMailSoon } from '../mail/queue';
import { sendQueuedPushes, sendQueuedPushesSoon } from './send';

export { sendTest, serveKey, subscribe, unsubscribe } from '../../notifications/phones';
export { announce, tellOfRemoval, tellOfWrite } from './news';

export function sendQueued(): void {
  sendQueuedPushes($app as unknown as core.App);
}

/** Whatever a write queued, mail included, leaves once its transaction is committed. */
export function sendAfterCommit(e: core.RecordEvent): void {
  e.next();
  sendQueuedPushesSoon(e.app);
  sendQueuedMailSoon(e.app);
}
