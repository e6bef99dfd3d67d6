import { formatDay } from '@/domain/core/calendar';
import { sourceOf } from '@/domain/money/source';
import { groupsOf } from '../core/access/groups';
import type { Invariant } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { findAll, findRecord, type Row, rejectProblems } from '../core/support/records';
import { reissueTicket } from './reissue';

/** For the book. The treasurer may be outside an event's circle, so gets neither its title nor its day. */
export function ticketPurpose(event: Row<'events'> | null): string {
  if (!event || event.getString('circle')) return 'A ticket';
  return `Ticket: ${event.getString('title')}, ${formatDay(event.getString('date'))}`;
}

/** For an event that moves into a circle. Entries are never edited, so a purpose that one was given stays. */
export function hideTitleInBook(app: core.App, event: Row<'events'>): void {
  for (const name of ['bookClaims', 'bookReceipts'] as const) {
    for (const row of findAll(app, name, { source: sourceOf('events', event.id) })) {
      row.set('purpose', ticketPurpose(event));
      app.save(row);
    }
  }
}

export const hasFitFund: Invariant<'events'> = (event, app) => {
  const fund = event.getString('fund');
  if (fund && !findRecord(app, 'bookFunds', fund)) rejectProblems({ fund: 'Choose the general fund or an appeal.' });
};

export const seller: NonNullable<ServerPart<'events'>['seller']> = {
  // Also with no place: they may have lost it since they paid, and the money is then theirs to ask for.
  describe(app, { collection, id }, payer) {
    const event = collection === 'events' ? findRecord(app, 'events', id) : null;
    return event && ['', ...groupsOf(payer)].includes(event.getString('circle')) ? ticketPurpose(event) : undefined;
  },
  paymentChanged: (app, { id }, userId) => reissueTicket(app, id, userId),
};
