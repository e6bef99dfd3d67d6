import { sendQueuedMail } from './sender';

export {
  limitAccountMail,
  limitVerificationMail,
  queueAccountNotice,
  queueAlert,
  queueOneTimePassword,
  queuePasswordReset,
  queueVerification,
} from './account-mail';

export function sendQueued(): void {
  sendQueuedMail($app as unknown as core.App);
}
