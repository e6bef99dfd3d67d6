import { collectionsWith } from '@/domain/core/collections';
import { sendQueuedMailSoon } from '../mail/queue';
import { sendQueuedPushes, sendQueuedPushesSoon } from './send';

export const SEND_NOTICES = collectionsWith('sendsNotices').map(({ name }) => name);

export function sendQueued(): void {
  sendQueuedPushes($app as unknown as core.App);
}

/** Whatever a write queued, mail included, leaves once its transaction is committed. */
export function sendAfterCommit(e: core.RecordEvent): void {
  e.next();
  sendQueuedPushesSoon(e.app);
  sendQueuedMailSoon(e.app);
}
