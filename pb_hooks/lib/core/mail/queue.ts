import { MINUTE } from '@/domain/core/calendar';
import { mailGoesOut } from '@/domain/settings/settings';
import { holdersOf } from '../access/rights';
import { runJobSoon } from '../support/jobs';
import { MAIL_DOWN, readServices } from '../support/settings';
import { execute, select, selectText } from '../support/sql';
import type { Letter, StockMail } from './compose';
import { forgetFailure } from './failures';
import { countSent, LANES, type Lane, laneTakes, roomIn } from './lanes';

/** The key of the sender's lock, in the server's memory. Its value is when the lock expires. */
export const SENDING_UNTIL = 'jamaa.mail.sending';

export interface Queueing {
  /** By default `alert` for a member with `server.manage`, and `notice` for anyone else. */
  lane?: Lane;
  notBefore?: number;
  keptFor?: number;
  /** The link's token is made when the mail is sent, so that it does not expire in the queue. */
  token?: 'reset' | 'verification' | 'invitation';
  /** The collection of the account that the token is for. */
  collection?: string;
}

const ROW = { id: 0, address: '', letter: '', lane: '', token: '', collection: '', tries: 0 };
export type QueuedMail = typeof ROW & { lane: Lane; token: NonNullable<Queueing['token']> | '' };

/** Whether a member has this address. `among` is SQL for the ids to look in. */
function isMembersAddress(app: core.App, address: string, among?: string): boolean {
  const sql = `SELECT EXISTS (SELECT 1 FROM users
    WHERE email = {:address} COLLATE NOCASE AND email != '' ${among ? `AND +id IN ${among}` : ''})`;
  return selectText(app, sql, { address }) === '1';
}

/**
 * Call it in the transaction that the mail is about, so that a rollback cancels the mail too. Returns false, and queues
 * nothing, if the person has no email, or if the address or the lane has reached its daily limit.
 */
export function queueMail(app: core.App, to: string, letter: Letter | StockMail, options: Queueing = {}): boolean {
  if (!to) return false;
  const address = to.toLowerCase();
  const { notBefore = 0, token = '', collection = 'users' } = options;
  const lane = options.lane ?? (isMembersAddress(app, address, holdersOf('server.manage')) ? 'alert' : 'notice');
  // If such a link is already queued for this address, bring that mail forward instead of queueing another.
  const hurry = `UPDATE _jamaa_mail SET notBefore = min(notBefore, {:notBefore})
    WHERE address = {:address} AND token = {:token} AND collection = {:collection}`;
  if (token && execute(app, hurry, { address, token, collection, notBefore }) > 0) return true;
  if (!laneTakes(app, lane, address)) return false;

  const keptFor = options.keptFor ?? LANES[lane].keptFor;
  const expires = keptFor ? Date.now() + keptFor : 0;
  const sql = `INSERT INTO _jamaa_mail (address, letter, lane, notBefore, token, collection, expires)
    VALUES ({:address}, {:letter}, {:lane}, {:notBefore}, {:token}, {:collection}, {:expires})`;
  execute(app, sql, { address, letter: JSON.stringify(letter), lane, notBefore, token, collection, expires });
  return true;
}

export function countQueuedMail(app: core.App, lane?: Lane): number {
  if (!lane) return Number(selectText(app, 'SELECT COUNT(*) FROM _jamaa_mail'));
  return Number(selectText(app, 'SELECT COUNT(*) FROM _jamaa_mail WHERE lane = {:lane}', { lane }));
}

/** True if neither the mail server nor the daily limit is known to hold up anything that waits in this lane. */
export function laneIsClear(app: core.App, lane: Lane): boolean {
  return mailGoesOut(readServices(app)) && countQueuedMail(app, lane) <= roomIn(lane, countSent(app));
}

/**
 * Call it once the account is deleted, or has another address. If the address is still a member's, only order
 * confirmations are dropped: otherwise a stranger could cancel that member's mail by ordering with their email and then
 * deleting the account.
 */
export function dropMailTo(app: core.App, to: string): void {
  const address = to.toLowerCase();
  const inUse = isMembersAddress(app, address);
  const which = inUse ? "AND +lane = 'unproved' AND token = ''" : '';
  execute(app, `DELETE FROM _jamaa_mail WHERE address = {:address} ${which}`, { address });
  if (!inUse) forgetFailure(app, address);
}

/**
 * The mail that may be sent now, by priority. Within a lane each address gets its mail in order, or an event's
 * "Cancelled" could arrive after its "Back on".
 */
export function dueMail(app: core.App, most: number): QueuedMail[] {
  const due: QueuedMail[] = [];
  if (selectText(app, 'SELECT EXISTS (SELECT 1 FROM _jamaa_mail)') === '0') return due;
  const sent = app.settings().smtp.enabled ? countSent(app) : Number.NEGATIVE_INFINITY;
  const sql = `SELECT ${Object.keys(ROW)} FROM _jamaa_mail AS mail WHERE lane = {:lane} AND notBefore <= {:now}
    AND NOT EXISTS (SELECT 1 FROM _jamaa_mail WHERE address = mail.address AND +lane = mail.lane AND +id < mail.id)
    ORDER BY notBefore, id LIMIT {:limit}`;
  for (const lane of Object.keys(LANES) as Lane[]) {
    const limit = Math.min(most - due.length, roomIn(lane, sent + due.length));
    if (limit > 0) due.push(...(select(app, ROW, sql, { lane, now: Date.now(), limit }) as QueuedMail[]));
  }
  return due;
}

/** Called before each attempt, so that nothing is sent that a full disk could not record. Backs off to 15 minutes. */
export function noteTry(app: core.App, { id, tries }: QueuedMail): void {
  const notBefore = Date.now() + Math.min((tries + 1) ** 2, 15) * MINUTE;
  execute(app, 'UPDATE _jamaa_mail SET tries = tries + 1, notBefore = {:notBefore} WHERE id = {:id}', {
    id,
    notBefore,
  });
}

export function removeFromQueue(app: core.App, { id }: QueuedMail): boolean {
  return execute(app, 'DELETE FROM _jamaa_mail WHERE id = {:id}', { id }) > 0;
}

/** Starts the mail job now, unless it is running or the mail server is down: then its run each minute is enough. */
export function sendQueuedMailSoon(app: core.App): void {
  if (app.store().has(SENDING_UNTIL) || app.store().get(MAIL_DOWN) === true) return;
  if (dueMail(app, 1).length > 0) runJobSoon(app, 'jamaa-mail');
}
