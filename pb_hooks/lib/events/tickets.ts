import { costOf } from '@/domain/events/places';
import { halfCode, readTicket, signedTicket, ticketBody } from '@/domain/events/ticket';
import { sourceOf } from '@/domain/money/source';
import type { Invariant } from '../core/records/invariants';
import { countAll, findAll, findRecord, newRecord, setValues } from '../core/support/records';
import { sign } from '../core/support/signatures';
import { paymentsFor } from '../money/till';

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

/** Saving a place brings its ticket up to date, whatever was sent for it. */
export const issueTicket: Invariant<'rsvps'> = (place, app) => {
  const event = findRecord(app, 'events', place.getString('event'));
  const member = findRecord(app, 'users', place.getString('userId'));
  if (!event || !member) return;
  const before = readTicket(place.original().getString('ticket'));
  const guests = place.getInt('guests');
  const paid = paymentsFor(app, sourceOf('events', event.id), member.id).reduce((sum, { amount }) => sum + amount, 0);
  const due = Math.max(0, costOf(event.getInt('price'), guests) - paid);
  const code = before?.code ?? codeOf(app, event.id, member.id);
  const bodyAt = (issued: number): string =>
    ticketBody({ event: event.id, code, guests, due, issued, name: member.getString('name') });
  const body = before && bodyAt(before.issued) === before.body ? before.body : bodyAt(Date.now());
  setValues(place, { code, due, ticket: signedTicket(body, $security.hs256(body, ticketKey(app, event.id))) });
};
