import { DAY } from '@/domain/core/calendar';
import { readNote } from '../support/notes';
import { execute, selectText } from '../support/sql';

interface LaneRules {
  /** Its mail leaves only while less than this part of the daily limit is used, by all lanes together. */
  ceiling: number;
  /** For what anyone can cause by signing up: past this part of the daily limit, no more is queued. */
  share?: number;
  /** Messages to one address in 24 hours. More are not queued. */
  perRecipient: number;
  /** How long a message may wait. Without it, as long as it takes. */
  keptFor?: number;
}

const RULES = {
  /** To those who run the site. */
  alert: { ceiling: 1, perRecipient: 50, keptFor: 3 * DAY },
  /** To a verified member, an admin or a superuser. */
  reset: { ceiling: 1, perRecipient: 3, keptFor: DAY },
  /** To an unverified account that is more than a day old. */
  unverifiedReset: { ceiling: 0.9, share: 0.15, perRecipient: 2, keptFor: DAY },
  /** To a newer account, or to one that has had its resets from a lane above. */
  spareReset: { ceiling: 0.8, share: 0.1, perRecipient: 3, keptFor: DAY },
  /** Replies, changes to events, and confirmations of orders to a verified address. */
  notice: { ceiling: 0.8, perRecipient: 20, keptFor: 3 * DAY },
  /** Verification links, and confirmations of orders to any other address. */
  unproved: { ceiling: 0.8, share: 0.25, perRecipient: 5, keptFor: 3 * DAY },
  invitation: { ceiling: 0.6, perRecipient: 5 },
} satisfies Record<string, LaneRules>;

export type Lane = keyof typeof RULES;

/** Each message waits in one lane of the queue. Earlier lanes leave first, and later ones leave room for them. */
export const LANES: Record<Lane, LaneRules> = RULES;

/** Free Gmail allows 500, and the committee may write from the same mailbox. */
export const dailyLimit = (): number => Number($os.getenv('MAIL_DAILY_LIMIT') || 450);

const dayAgo = (): number => Date.now() - DAY;

/** So that the counts hold no address, and deleting an account does not reset them. */
const recipientKey = (app: core.App, address: string): string => $security.hs256(address, readNote(app, 'sealKey'));

export function countSent(app: core.App): number {
  return Number(selectText(app, 'SELECT COUNT(*) FROM _jamaa_mail_sent WHERE at > {:since}', { since: dayAgo() }));
}

export function noteSent(app: core.App, lane: Lane, address: string): void {
  const row = { at: Date.now(), lane, recipient: recipientKey(app, address) };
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

function recipientHasEnough(app: core.App, lane: Lane, address: string): boolean {
  // The + keeps SQLite on the index of addresses.
  const sql = `SELECT (SELECT COUNT(*) FROM _jamaa_mail WHERE address = {:address} AND +lane = {:lane})
    + (SELECT COUNT(*) FROM _jamaa_mail_sent WHERE recipient = {:recipient} AND +at > {:since} AND lane = {:lane})`;
  const params = { address, recipient: recipientKey(app, address), lane, since: dayAgo() };
  return Number(selectText(app, sql, params)) >= LANES[lane].perRecipient;
}

/** With no mail server there are no caps: nothing reaches anyone, and the folder has a limit of its own. */
export function laneTakes(app: core.App, lane: Lane, address: string): boolean {
  if (!app.settings().smtp.enabled) return true;
  return !shareIsUsed(app, lane) && !recipientHasEnough(app, lane, address.toLowerCase());
}
