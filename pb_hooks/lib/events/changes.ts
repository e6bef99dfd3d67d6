// What follows from a change to an event, in the transaction that makes it.
import { endDateFrom, isOver } from '@/domain/events/end';
import { EVENT_DETAILS } from '@/domain/events/event';
import type { Invariant } from '../core/records/invariants';
import { recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';
import { nowOf } from './clock';
import { releaseOutsiders } from './outsiders';
import { askToRefund, refuseIfPaidFor } from './refunds';
import { reissueTicketsTo } from './reissue';
import { hideTitleInBook } from './seller';
import { tellThoseComing, tellThoseLeftOut } from './tell-those-coming';
import { fillPlaces } from './waiting-list';

/** A client that knows nothing of ends moves only the date. If that passes the last day, the last day goes along. */
export const keepsItsLength: Invariant<'events'> = (event) => {
  const [was, is] = [event.original(), event].map((one) => valuesOf(one, { date: '', endDate: '' }));
  if (was && is?.endDate && is.endDate === was.endDate && is.date >= is.endDate)
    event.set('endDate', endDateFrom(was, is.date));
};

export function saveChange(e: core.RecordEvent): void {
  const event = recordOf(e, 'events');
  const was = valuesOf(event.original(), EVENT_DETAILS);
  const isClosing = !['', was.circle].includes(event.getString('circle'));
  // The tickets to a past event are not kept up to date.
  const isRevived = isOver(was, nowOf(e.app)) && !isOver(valuesOf(event, EVENT_DETAILS), nowOf(e.app));
  inTransaction(e, (tx) => {
    if (isClosing) tellThoseLeftOut(tx, event);
    tellThoseComing(tx, event);
    e.next();
    if (isClosing) {
      releaseOutsiders(tx, event);
      hideTitleInBook(tx, event);
    }
    if (event.getInt('price') !== was.price || isRevived) reissueTicketsTo(tx, event);
    if (event.getInt('price') < was.price || (event.getBool('cancelled') && !was.cancelled)) askToRefund(tx, event);
    fillPlaces(tx, event);
  });
}

/** Notifies members before the deletion, which also removes the replies that say whom to notify. */
export function deleteAndTell(e: core.RecordEvent): void {
  const event = recordOf(e, 'events');
  inTransaction(e, (tx) => {
    refuseIfPaidFor(tx, event);
    tellThoseComing(tx, event, true);
    e.next();
  });
}
