import { DAY } from '@/domain/core/calendar';
import { readNote } from '../support/notes';
import { execute, select, selectText } from '../support/sql';

interface LaneRules {
  /** The lane sends only while all lanes together have used less than this fraction of the daily limit. */
  ceiling: number;
  /** The fraction of the daily limit that this lane may use. For mail that anyone can trigger by signing up. */
  share?: number;
  /** Messages to one address in 24 hours. More are not queued. */
  perRecipient: number;
  /** How long a message may wait in the queue, in milliseconds. Without it, there is no limit. */
  keptFor?: number;
}

const RULES = {
  /** To superusers and to the officers who look after the server or its settings. */
  alert: { ceiling: 1, perRecipient: 50, keptFor: 3 * DAY },
  /** Password resets for a verified account, or for an officer with `server.manage`. */
  reset: { ceiling: 1, perRecipient: 3, keptFor: DAY },
  /** Password resets for an unverified account that is more than a day old. */
  unverifiedReset: { ceiling: 0.9, share: 0.15, perRecipient: 2, keptFor: DAY },
  /** Password resets for a newer account, and overflow from the two lanes above. */
  spareReset: { ceiling: 0.8, share: 0.1, perRecipient: 3, keptFor: DAY },
  /** Replies, changes to events, and confirmations of orders to a verified address. */
  notice: { ceiling: 0.8, perRecipient: 20, keptFor: 3 * DAY },
  /** Verification links, and confirmations of orders to any other address. */
  unproved: { ceiling: 0.8, share: 0.25, perRecipient: 5, keptFor: 3 * DAY },
  invitation: { ceiling: 0.6, perRecipient: 5 },
} satisfies Record<string, LaneRules>;

export type Lane = keyof typeof RULES;

/** Lanes are the mail queue's priority classes. Earlier lanes send first, and later ones leave quota for them. */
export const LANES: Record<Lane, LaneRules> = RULES;

/** Free Gmail allows 500, and the committee may write from the same mailbox. */
export const dailyLimit = (): number => Number($os.getenv('MAIL_DAILY_LIMIT') || 450);

const dayAgo = (): number => Date.now() - DAY;

/** One person gets `hawa+1@` and `hawa+2@`, and at Gmail also `h.awa@`. */
function mailboxOf(address: string): string {
  const [name = '', domain = ''] = address.replace(/\+[^@]*/, '').split('@');
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${name.replace(/\./g, '')}@gmail.com` : `${name}@${domain}`;
}

/**
 * An HMAC of the address, so that the counts store no address and deleting an account does not reset them. Aliases count
 * together only in the lanes that strangers can fill, so that mail to one cannot use up a member's notices.
 */
function recipientKey(app: core.App, lane: Lane, address: string): string {
  return $security.hs256(LANES[lane].share ? mailboxOf(address) : address, readNote(app, 'sealKey'));
}

export function countSent(app: core.App): number {
  return Number(selectText(app, 'SELECT COUNT(*) FROM _jamaa_mail_sent WHERE at > {:since}', { since: dayAgo() }));
}

export function noteSent(app: core.App, lane: Lane, address: string): void {
  const row = { at: Date.now(), lane, recipient: recipientKey(app, lane, address) };
  execute(app, 'INSERT INTO _jamaa_mail_sent VALUES ({:at}, {:lane}, {:recipient})', row);
}

export function forgetOldSent(app: core.App): void {
  execute(app, 'DELETE FROM _jamaa_mail_sent WHERE at <= {:since}', { since: dayAgo() });
}

/** How many more of this lane may leave, when `sent` messages have left in the last 24 hours. */
export function roomIn(lane: Lane, sent: number): number {
  return Math.max(0, Math.floor(dailyLimit() * LANES[lane].ceiling) - sent);
}

export function shareIsUsed(app: core.App, lane: Lane): boolean {
  const { share } = LANES[lane];
  if (!share) return false;
  const sql = `SELECT (SELECT COUNT(*) FROM _jamaa_mail WHERE lane = {:lane})
    + (SELECT COUNT(*) FROM _jamaa_mail_sent WHERE at > {:since} AND lane = {:lane})`;
  return Number(selectText(app, sql, { lane, since: dayAgo() })) >= dailyLimit() * share;
}

function countWaitingFor(app: core.App, lane: Lane, address: string): number {
  if (LANES[lane].share) {
    // Its share keeps this lane short.
    const waiting = select(app, { address: '' }, 'SELECT address FROM _jamaa_mail WHERE lane = {:lane}', { lane });
    return waiting.filter((mail) => mailboxOf(mail.address) === mailboxOf(address)).length;
  }
  // A unary + stops SQLite from using that column's index, so it uses the one on addresses.
  const sql = 'SELECT COUNT(*) FROM _jamaa_mail WHERE address = {:address} AND +lane = {:lane}';
  return Number(selectText(app, sql, { address, lane }));
}

function recipientHasEnough(app: core.App, lane: Lane, address: string): boolean {
  const sql =
    'SELECT COUNT(*) FROM _jamaa_mail_sent WHERE recipient = {:recipient} AND +at > {:since} AND lane = {:lane}';
  const sent = Number(selectText(app, sql, { recipient: recipientKey(app, lane, address), lane, since: dayAgo() }));
  return sent + countWaitingFor(app, lane, address) >= LANES[lane].perRecipient;
}

/** With no mail server there are no caps: mail is only written to a folder, which has a limit of its own. */
export function laneTakes(app: core.App, lane: Lane, address: string): boolean {
  if (!app.settings().smtp.enabled) return true;
  return !shareIsUsed(app, lane) && !recipientHasEnough(app, lane, address.toLowerCase());
}
