import { costOf } from '@/domain/events/places';
import { halfCode, readTicket, signedTicket, ticketBody } from '@/domain/events/ticket';
import { sourceOf } from '@/domain/money/source';
import type { Invariant } from '../core/records/invariants';
import { countAll, findAll, findRecord, newRecord, type Row, setValues } from '../core/support/records';
import { sign } from '../core/support/signatures';
import { selectText } from '../core/support/sql';

export const ticketKey = (app: core.App, event: string): string => sign(app, ['tickets', event]);

export const serialOf = (key: string, userId: string, tries = 0): string =>
  halfCode($security.hs256(`${userId} ${tries}`, key));

/** Worked out from the member's id, so that a reply which is sent again after a restore gets the same code. */
function codeOf(app: core.App, event: string, userId: string): string {
  const [held] = findAll(app, 'ticketCodes', { event, userId });
  if (held) return held.getString('code');
  const key = ticketKey(app, event);
  for (let tries = 0; ; tries++) {
    const serial = serialOf(key, userId, tries);
    const code = serial + halfCode($security.hs256(serial, key));
    if (countAll(app, 'ticketCodes', { event, code }) > 0) continue;
    app.save(newRecord(app, 'ticketCodes', { event, userId, code }));
    return code;
  }
}

/** SQL for what a member has paid for `{:event}`. A door's cash from before the book began is not in the book. */
export const paidSql = (userId: string): string =>
  `(SELECT TOTAL(amount) FROM bookEntries WHERE source = '${sourceOf('events', '')}' || {:event} AND userId = ${userId} AND +reversedBy = '')
  + (SELECT TOTAL(cash) FROM admissions WHERE userId = ${userId} AND event = {:event} AND NOT booked AND NOT undone)`;

/** `ticket` is the one that the place has so far. */
export interface Holder {
  userId: string;
  name: string;
  guests: number;
  paid: number;
  ticket: string;
}

/** Returns a function that gives a place's up-to-date `code`, `due` and `ticket`. */
export function issuerFor(app: core.App, event: Row<'events'>) {
  const [id, price, key] = [event.id, event.getInt('price'), ticketKey(app, event.id)];
  return ({ userId, name, guests, paid, ticket }: Holder) => {
    const before = readTicket(ticket);
    const due = Math.max(0, costOf(price, guests) - paid);
    const code = before?.code ?? codeOf(app, id, userId);
    const bodyAt = (issued: number): string => ticketBody({ event: id, code, guests, due, issued, name });
    const body = before && bodyAt(before.issued) === before.body ? before.body : bodyAt(Date.now());
    return { code, due, ticket: signedTicket(body, $security.hs256(body, key)) };
  };
}

/** Saving a place brings its ticket up to date, whatever was sent for it. */
export const issueTicket: Invariant<'rsvps'> = (place, app) => {
  const event = findRecord(app, 'events', place.getString('event'));
  const member = findRecord(app, 'users', place.getString('userId'));
  if (!event || !member) return;
  const holder = {
    userId: member.id,
    name: member.getString('name'),
    guests: place.getInt('guests'),
    paid: Number(selectText(app, `SELECT ${paidSql('{:userId}')}`, { event: event.id, userId: member.id })),
    ticket: place.original().getString('ticket'),
  };
  setValues(place, issuerFor(app, event)(holder));
};
