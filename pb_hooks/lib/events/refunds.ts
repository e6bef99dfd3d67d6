// Money for a place that is gone stays in the book, in its payer's name, until the treasurer pays it back.
import * as v from 'valibot';
import { formatDay } from '@/domain/core/calendar';
import { isId } from '@/domain/core/ids';
import { formatMoney } from '@/domain/core/money';
import type { Owed } from '@/domain/events/routes';
import { ENTRY } from '@/domain/money/entry';
import { sourceOf } from '@/domain/money/source';
import { memberOf, requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { queuePush, withPermission } from '../core/push/queue';
import { findRecord, present, type Row, rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { inTransaction, select } from '../core/support/sql';
import { addEntry } from '../money/add-entry';
import { entryIdFor } from '../money/entry-ids';
import { openDay, paymentsFor, refund } from '../money/till';
import { ticketPurpose } from './seller';

const PREFIX = sourceOf('events', '');
const ROW = { event: '', userId: '', name: '', phone: '', why: '', amount: 0 };
const AT_DOORS =
  'FROM admissions AS door WHERE door.userId = paid.userId AND door.event = paid.event AND NOT door.undone';
/** A door can let in, and charge for, more guests than the ticket has. They are counted as `guestsIn` does. */
const GUESTS_LET_IN = `SELECT COALESCE(MAX(party * withHost) + SUM(party * (1 - withHost)), 0)
  FROM (SELECT SUM(door.guests) AS party, MAX(door.holder) AS withHost ${AT_DOORS} GROUP BY door.keeper)`;
/** Someone from outside an event's circle gets no reply when they are let in. */
const HAS_PLACE = `(rsvps.id IS NOT NULL OR EXISTS (SELECT 1 ${AT_DOORS} AND door.holder))`;

/** What each member has paid for an event beyond the cost of their place, newest payment first. */
function overpaid(app: core.App, event = '', userId = ''): (typeof ROW)[] {
  const sql = `SELECT paid.event, paid.userId, users.name, users.phone,
      CASE WHEN events.id IS NULL THEN 'deleted' WHEN events.cancelled THEN 'cancelled'
        WHEN ${HAS_PLACE} THEN 'overpaid' WHEN waitingList.id IS NOT NULL THEN 'waiting' ELSE 'no place' END AS why,
      total - IIF(${HAS_PLACE} AND NOT events.cancelled,
        events.price * (1 + MAX(COALESCE(rsvps.guests, 0), (${GUESTS_LET_IN}))), 0) AS amount
    FROM (SELECT substr(source, ${PREFIX.length + 1}) AS event, userId, SUM(amount) AS total, MAX(created) AS latest
      FROM bookEntries WHERE source >= {:source} AND source < {:source} || '~' AND +reversedBy = ''
        AND {:userId} IN ('', userId) GROUP BY source, userId) AS paid
    JOIN users ON users.id = paid.userId
    LEFT JOIN events ON events.id = paid.event
    LEFT JOIN rsvps ON rsvps.event = paid.event AND rsvps.userId = paid.userId
    LEFT JOIN waitingList ON waitingList.event = paid.event AND waitingList.userId = paid.userId
    WHERE amount > 0 ORDER BY latest DESC`;
  return select(app, ROW, sql, { source: PREFIX + event, userId });
}

export function askToRefund(app: core.App, event: Row<'events'>, userId = ''): void {
  if (overpaid(app, event.id, userId).length === 0) return;
  queuePush(app, withPermission('money.manage'), {
    title: 'Ticket money to pay back',
    body: 'Someone has paid for a place that they no longer have, or for more than it costs.',
    path: '/admin/ticket-refunds',
    tag: 'ticket refunds',
  });
}

/** Without the event and its places, nobody could tell what was earned from what is owed. */
export function refuseIfPaidFor(app: core.App, event: Row<'events'>): void {
  if (!paymentsFor(app, sourceOf('events', event.id)).some(({ userId }) => userId)) return;
  const day = formatDay(event.getString('date'));
  throw new BadRequestError(
    `Members have paid for the event of ${day}, so it cannot be deleted. If it is off, cancel it: the treasurer then sees whom to pay back.`,
  );
}

export function listRefunds(e: core.RequestEvent): void {
  requirePermission(e, 'money.manage');
  const items = overpaid(e.app).map(({ event, userId, name, phone, why, amount }): Owed => {
    const purpose = ticketPurpose(findRecord(e.app, 'events', event));
    return { event, userId, name, phone, amount, purpose, why: why as Owed['why'] };
  });
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items });
}

const id = v.pipe(v.string(), v.check(isId, 'Send the ids of an event, a member and an account.'));
const request = v.object({ event: id, userId: id, amount: v.number(), account: id });

/**
 * Books money that went back from `account`. An entry cannot be reversed in part, so the last that it takes is reversed
 * whole, and what still pays for the place is booked again. `amount` is what the treasurer saw, so a repeat is refused.
 */
export function handBack(e: core.RequestEvent): void {
  requirePermission(e, 'money.manage');
  const { event, userId, amount, account } = readBody(e, request);
  const [source, enteredBy] = [sourceOf('events', event), memberOf(e)?.id ?? ''];
  inTransaction(e, (tx) => {
    if (!findRecord(tx, 'bookAccounts', account)) rejectProblems({ account: 'Choose the account that it left.' });
    if (overpaid(tx, event, userId)[0]?.amount !== amount)
      throw new ApiError(409, 'This has been paid back already, or the amount has changed. Look at the list again.');
    const payments = paymentsFor(tx, source, userId).sort((a, b) => (a.created < b.created ? 1 : -1));
    const batch = entryIdFor('ticket refund', present(payments[0]).id);
    let left = amount;
    for (const { id, fund, party, amount: paid } of payments) {
      if (left <= 0) break;
      refund(tx, id, { reason: 'Ticket money paid back', enteredBy, from: account, batch });
      left -= paid;
      if (left >= 0) continue;
      const kept = { id: entryIdFor('kept', id), amount: -left, day: openDay(tx), message: batch };
      const purpose = 'What remains of a payment for a ticket';
      addEntry(tx, { ...ENTRY, ...kept, account, fund, source, userId, party, purpose, enteredBy });
    }
    audit(tx, e, ['money', `Paid back ${formatMoney(amount)} of ticket money`]);
  });
  e.noContent(204);
}
