// Mail that PocketBase itself sends, redirected to our queue. Its hooks for resets and verification run after the
// request is answered, so neither the answer nor its timing reveals whether an email has an account.

import { DAY } from '@/domain/core/calendar';
import { can } from '@/domain/core/permissions';
import { RATES } from '@/domain/core/rate-limits';
import { rightsOfAccount } from '../access/rights';
import { present } from '../support/records';
import { requestEventOf } from '../support/requests';
import { refuse, waitForRate } from '../support/throttle';
import { type Letter, type StockMail, TOKEN_MARK } from './compose';
import { countSent, type Lane, laneTakes, roomIn } from './lanes';
import { type Queueing, queueMail, sendQueuedMailSoon } from './queue';
import { sendNow } from './sender';
import { greetingFor } from './verified-address';

function stockMail(e: core.MailerEvent | core.MailerRecordEvent): StockMail {
  const { subject, html, text } = present(e.message);
  return { subject, html, text };
}

const recipientsOf = (e: core.MailerEvent | core.MailerRecordEvent): string[] =>
  Array.from(present(e.message).to, ({ address }) => address);

/** Queues the mail in the first of `lanes` that has room. */
function queueForAccount(
  e: core.MailerRecordEvent,
  letter: Letter | StockMail,
  lanes: Lane[],
  options: Queueing = {},
): void {
  const account = present(e.record);
  const collection = account.collection().name;
  for (const address of recipientsOf(e)) {
    // The dashboard's "Send test email" uses an unsaved account, and displays the error if sending throws.
    if (account.isNew()) {
      sendNow(e.app, address, letter);
      continue;
    }
    // In one transaction, so that concurrent requests cannot exceed a lane's limits.
    e.app.runInTransaction((tx) => {
      lanes.some((lane) => queueMail(tx, address, letter, { ...options, lane, collection }));
    });
  }
  sendQueuedMailSoon(e.app);
}

/** Members get our own text. Other accounts, such as superusers, get PocketBase's, which links to its dashboard. */
function linkMail(e: core.MailerRecordEvent, action: string, path: string, why: string): Letter | StockMail {
  const account = present(e.record);
  if (account.collection().name !== 'users') {
    const stock = stockMail(e);
    return { ...stock, html: stock.html.split(e.meta.token).join(TOKEN_MARK) };
  }
  return {
    subject: action,
    paragraphs: [greetingFor(account), why],
    action: { label: action, path },
    footnote: 'If you did not ask for this, you can ignore this email.',
  };
}

/** An attacker can create accounts, but not verified or day-old ones at will. So those have lanes of their own. */
function resetLanes(account: core.Record): Lane[] {
  if (account.verified() || can(rightsOfAccount(account), 'server.manage')) return ['reset', 'spareReset'];
  const age = Date.now() - account.getDateTime('created').unix() * 1000;
  return age > DAY ? ['unverifiedReset', 'spareReset'] : ['spareReset'];
}

export function queuePasswordReset(e: core.MailerRecordEvent): void {
  const why = 'Use this link to choose a new password. It works once, within 30 minutes.';
  const letter = linkMail(e, 'Reset your password', '/reset-password', why);
  queueForAccount(e, letter, resetLanes(present(e.record)), { token: 'reset' });
}

export function queueVerification(e: core.MailerRecordEvent): void {
  const letter = linkMail(
    e,
    'Verify your email',
    '/verify-email',
    'Use this link to confirm that this address is yours.',
  );
  queueForAccount(e, letter, ['unproved'], { token: 'verification' });
}

/** One-time passwords are off unless a superuser enables them. The queued mail expires when its password does. */
export function queueOneTimePassword(e: core.MailerRecordEvent): void {
  const account = present(e.record);
  const keptFor = account.collection().otp.duration * 1000;
  // A superuser with a second factor needs one for each sign-in.
  queueForAccount(e, stockMail(e), account.isSuperuser() ? ['alert'] : resetLanes(account), { keptFor });
  if (account.isNew()) return;
  // As PocketBase would after sending: using the password then verifies the address.
  const otp = e.app.findOTPById(e.meta.otpId);
  otp.setSentTo(account.email());
  e.app.save(otp);
}

/** Mail about a sign-in from a new place, or a change of email. For members both are off. */
export function queueAccountNotice(e: core.MailerRecordEvent): void {
  const account = present(e.record);
  // The alert quotes the browser's name, which whoever signs in can choose.
  if (e.meta.info && !account.verified() && !account.isNew()) return;
  queueForAccount(e, stockMail(e), [account.isSuperuser() ? 'alert' : 'unproved']);
}

/** All of PocketBase's other mail is alerts to superusers, such as that a backup failed. */
export function queueAlert(e: core.MailerEvent): void {
  for (const address of recipientsOf(e)) {
    try {
      queueMail(e.app, address, stockMail(e), { lane: 'alert' });
    } catch {
      // Queueing fails on a full disk, which may be what the alert is about.
      sendNow(e.app, address, stockMail(e));
    }
  }
  sendQueuedMailSoon(e.app);
}

type MailRequest = core.RecordRequestPasswordResetRequestEvent | core.RecordRequestVerificationRequestEvent;

/** Over the limit it answers 204, as for an unknown email, so that the answer does not reveal who has an account. */
export function limitAccountMail(e: MailRequest): void {
  if (waitForRate(e.app, RATES.accountMail, present(e.record).id) > 0) e.noContent(204);
  else e.next();
}

/** A member who asks for their own address can be told why no mail will come. */
export function limitVerificationMail(e: MailRequest): void {
  const account = present(e.record);
  if (e.auth?.id !== account.id || account.verified()) {
    limitAccountMail(e);
    return;
  }
  const hasRoom = !e.app.settings().smtp.enabled || roomIn('unproved', countSent(e.app)) > 0;
  if (!hasRoom || !laneTakes(e.app, 'unproved', account.email())) {
    throw new TooManyRequestsError('The daily limit on mail to unverified addresses is reached. Try again tomorrow.');
  }
  const wait = waitForRate(e.app, RATES.accountMail, account.id);
  const limit = `the limit is ${RATES.accountMail.most} an hour`;
  if (wait > 0) refuse(requestEventOf(e).response, `This account has asked for too many emails: ${limit}.`, wait);
  e.next();
}
