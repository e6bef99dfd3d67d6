// The mail that PocketBase itself begins. Its hooks for resets and verification run after the request is answered, so
// that neither the answer nor its timing says whether an email has an account.

import { DAY } from '@/domain/core/calendar';
import { can } from '@/domain/core/permissions';
import { RATES } from '@/domain/core/rate-limits';
import { memberOf, rightsOf } from '../access/rights';
import { present } from '../support/records';
import { requestEventOf } from '../support/requests';
import { refuse, waitForRate } from '../support/throttle';
import { type Letter, type StockMail, TOKEN_MARK } from './compose';
import { countSent, type Lane, laneTakes, roomIn } from './lanes';
import { greetingFor } from './proof';
import { type Queueing, queueMail, sendQueuedMailSoon } from './queue';
import { sendNow } from './sender';

function stockMail(e: core.MailerEvent | core.MailerRecordEvent): StockMail {
  const { subject, html, text } = present(e.message);
  return { subject, html, text };
}

const recipientsOf = (e: core.MailerEvent | core.MailerRecordEvent): string[] =>
  Array.from(present(e.message).to, ({ address }) => address);

/** Puts it in the first of `lanes` that takes it. */
function queueForAccount(
  e: core.MailerRecordEvent,
  letter: Letter | StockMail,
  lanes: Lane[],
  options: Queueing = {},
): void {
  const account = present(e.record);
  const collection = account.collection().name;
  for (const address of recipientsOf(e)) {
    // The dashboard's test makes an account up, and shows what this throws.
    if (account.isNew()) {
      sendNow(e.app, address, letter);
      continue;
    }
    // In one transaction, so that requests at once cannot slip past the caps.
    e.app.runInTransaction((tx) => {
      lanes.some((lane) => queueMail(tx, address, letter, { ...options, lane, collection }));
    });
  }
  sendQueuedMailSoon(e.app);
}

/** Members get our words. Other accounts, such as the superusers, get PocketBase's, which lead to its dashboard. */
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

/** A stranger can make accounts, but not verified or old ones at will. So those have room of their own. */
function resetLanes(account: core.Record): Lane[] {
  if (account.verified() || can(rightsOf(memberOf({ auth: account })), 'server.manage')) return ['reset', 'spareReset'];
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

/** Off unless a superuser switches it on. The password exists already, so the mail waits no longer than it lasts. */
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

/** A sign-in from a new place, or a change of email. For members both are off. */
export function queueAccountNotice(e: core.MailerRecordEvent): void {
  const account = present(e.record);
  // The alert quotes the browser's name, which whoever signs in can choose.
  if (e.meta.info && !account.verified() && !account.isNew()) return;
  queueForAccount(e, stockMail(e), [account.isSuperuser() ? 'alert' : 'unproved']);
}

/** What is left is PocketBase's alerts to the superusers, as of a failed backup. */
export function queueAlert(e: core.MailerEvent): void {
  for (const address of recipientsOf(e)) {
    try {
      queueMail(e.app, address, stockMail(e), { lane: 'alert' });
    } catch {
      // The alert may be about the very disk that has no room for it.
      sendNow(e.app, address, stockMail(e));
    }
  }
  sendQueuedMailSoon(e.app);
}

type MailRequest = core.RecordRequestPasswordResetRequestEvent | core.RecordRequestVerificationRequestEvent;

/** It answers as it does for an email with no account. */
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
