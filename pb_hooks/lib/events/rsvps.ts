import { FULL } from '@/domain/events/places';
import { deleteInBulk, MEMBERS } from '../core/records/delete-in-bulk';
import type { Invariant } from '../core/records/invariants';
import { findAll, findRecord, present, type Row, recordOf, rejectProblems } from '../core/support/records';
import { execute, inTransaction, select } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { auditPlace } from './audit-attendance';
import { askToRefund } from './refunds';
import { tellOfRemoval } from './tell-those-coming';
import { countTurnout, recount } from './turnout';
import { fillPlaces, lineFor } from './waiting-list';

/** Only the server says that a place came from the waiting list, and who ticked it. */
export function saveAsOrganiser(e: core.RecordRequestEvent): void {
  const place = recordOf(e, 'rsvps');
  const before = place.original();
  place.set('waited', before.getBool('waited'));
  place.set('tickedBy', before.getBool('attended') ? before.getString('tickedBy') : present(e.auth).id);
  inTransaction(e, (tx) => {
    // Read again, since another request may have made the same change after this one loaded the place.
    const stored = findRecord(tx, 'rsvps', before.id) ?? before;
    e.next();
    auditPlace(tx, e, stored, present(findRecord(tx, 'rsvps', place.id)));
  });
}

export const tickerGoesWithTick: Invariant<'rsvps'> = (place) => {
  if (!place.getBool('attended')) place.set('tickedBy', '');
};

export const hasWholeGuests: Invariant<'rsvps'> = (place) =>
  rejectProblems({ guests: place.getInt('guests') < 0 ? 'Guests cannot be fewer than none.' : undefined });

/** For organisers and the dashboard too. Call it once the place is saved. */
function refuseOverbooking(app: core.App, event: Row<'events'>): void {
  const capacity = event.getInt('capacity');
  if (capacity === 0) return;
  if (countTurnout(app, event.id).going > capacity) rejectProblems({ event: FULL });
  if (lineFor(app, event).length > 0) rejectProblems({ event: 'The free places are kept for the waiting list.' });
}

/** Keeps the event's count, its capacity and its waiting list true to its places, whoever writes them. */
export function writeAndCount(e: core.RecordEvent): void {
  const place = recordOf(e, 'rsvps');
  const [id, userId, size] = [place.getString('event'), place.getString('userId'), 1 + place.getInt('guests')];
  const growth = (e.type === 'delete' ? 0 : size) - (e.type === 'create' ? 0 : 1 + place.original().getInt('guests'));
  if (growth === 0) {
    e.next();
    return;
  }
  inTransaction(e, (tx) => {
    e.next();
    const event = findRecord(tx, 'events', id);
    if (!event) return;
    const attended = place.getBool('attended');
    const [turn] = e.type === 'create' ? findAll(tx, 'waitingList', { event: id, userId }) : [];
    // `fillPlaces` has made room for a place from the waiting list, and updates the turnout when it has finished.
    const isFromLine = turn && place.getBool('waited');
    // Someone ticked as attending is counted even if the event is full.
    if (growth > 0 && !attended && !isFromLine) refuseOverbooking(tx, event);
    if (turn) tx.delete(turn);
    if (isFromLine) return;
    if (growth < 0) askToRefund(tx, event, userId);
    fillPlaces(tx, event);
    recount(tx, id);
  });
}

/** For an organiser's removal, which the member would otherwise learn of at the door. */
export function removeAndTell(e: core.RecordRequestEvent): void {
  // An entry of the waiting list has the same `event` and `userId`.
  const removed = recordOf(e, present(e.collection).name as 'rsvps');
  inTransaction(e, (tx) => {
    const event = findRecord(tx, 'events', removed.getString('event'));
    if (event && !removed.getBool('attended')) tellOfRemoval(tx, event, removed.getString('userId'));
    e.next();
  });
}

export function forgetReplies(app: core.App, members: string[]): string[] {
  const replied = `SELECT event FROM rsvps WHERE userId IN ${MEMBERS} UNION SELECT event FROM waitingList WHERE userId IN ${MEMBERS}`;
  const events = select(app, { event: '' }, replied, { members: JSON.stringify(members) }).map(({ event }) => event);
  deleteInBulk(app, 'rsvps', members);
  deleteInBulk(app, 'waitingList', members);
  const [among, params] = ['id IN (SELECT value FROM json_each({:events}))', { events: JSON.stringify(events) }];
  const counts = 'SELECT COUNT(*) + TOTAL(guests), TOTAL(guests) FROM rsvps WHERE event = turnouts.id';
  execute(app, `UPDATE turnouts SET (going, guests) = (${counts}) WHERE ${among}`, params);
  for (const audience of new Set(events.flatMap((event) => logChange(app, 'turnouts', event)))) signal(app, audience);
  for (const { id } of select(app, { id: '' }, `SELECT id FROM turnouts WHERE waiting > 0 AND ${among}`, params)) {
    fillPlaces(app, present(findRecord(app, 'events', id)));
    recount(app, id);
  }
  return [];
}
