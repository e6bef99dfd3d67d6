// Whatever frees a place calls `fillPlaces` in its own transaction, so that no new reply can come in between.
import { EVENT_DETAILS } from '@/domain/events/event';
import { whyClosed } from '@/domain/events/places';
import { inGroupSql } from '../core/access/groups';
import { countAll, findRecord, newRecord, type Row, recordOf, valuesOf } from '../core/support/records';
import { inTransaction, select } from '../core/support/sql';
import { nowOf } from './clock';
import { tellOfPlace } from './tell-those-coming';
import { countTurnout, recount } from './turnout';

/**
 * Those who wait, first in line first. It leaves out a party that is larger than the whole event, which would hold up
 * the rest for ever, and anyone whom this transaction is deleting, or shutting out of the event's circle.
 */
export function lineFor(app: core.App, event: Row<'events'>): { userId: string; guests: number }[] {
  const sql = `SELECT userId, guests FROM waitingList JOIN users ON users.id = userId
    WHERE event = {:id} AND ({:capacity} = 0 OR guests < {:capacity}) AND ({:group} = '' OR ${inGroupSql('userId')})
    ORDER BY since, waitingList.rowid`;
  const params = { id: event.id, capacity: event.getInt('capacity'), group: event.getString('circle') };
  return select(app, { userId: '', guests: 0 }, sql, params);
}

/** It stops at the first party that does not fit, so that no smaller one gets past it. */
export function fillPlaces(app: core.App, event: Row<'events'>): void {
  const line = lineFor(app, event);
  if (line.length === 0 || whyClosed(valuesOf(event, EVENT_DETAILS), nowOf(app))) return;
  let free = (event.getInt('capacity') || Number.POSITIVE_INFINITY) - countTurnout(app, event.id).going;
  for (const { userId, guests } of line) {
    free -= 1 + guests;
    if (free < 0) break;
    const place = newRecord(app, 'rsvps', { event: event.id, userId, guests, waited: true });
    app.save(place);
    tellOfPlace(app, event, place);
  }
  recount(app, event.id);
}

export function writeAndMoveUp(e: core.RecordEvent): void {
  const { event: id, userId } = valuesOf(recordOf(e, 'waitingList'), { event: '', userId: '' });
  inTransaction(e, (tx) => {
    e.next();
    const event = findRecord(tx, 'events', id);
    // If they left the list for a place, whatever gave them that does the rest.
    if (!event || countAll(tx, 'rsvps', { event: id, userId }) > 0) return;
    fillPlaces(tx, event);
    recount(tx, id);
  });
}
