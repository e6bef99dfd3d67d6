import { sendQueuedMail } from './sender';

export {
  admitVerification,
  queueAccountNotice,
  queueAlert,
  queueOneTimePassword,
  queuePasswordReset,
  queueVerification,
  spareTheInbox,
} from './account-mail';

export function sendQueued(): void {
  sendQueuedMail($app as unknown as core.App);
}
