import { readFields } from '@/domain/core/fields';
import { whyClosed } from '@/domain/events/event';
import { findRecord, newRecord, present, rejectProblems, valuesOf } from '../core/support/records';
import { formatInZone, readSettings } from '../core/support/settings';
import { inTransaction } from '../core/support/sql';
import { Refused, type WriteHandler } from '../core/writes/handler';

const countGoing = (app: core.App, event: string): number => app.countRecords('rsvps', $dbx.hashExp({ event }));

const today = (app: core.App): string => formatInZone(Date.now(), readSettings(app).timeZone, '2006-01-02');

/** Inside the outbox's transaction, so that the count cannot change between the check and the reply. */
export const replyToEvent: WriteHandler<'event.reply'> = ({ app, member, payload }) => {
  const { event: id, coming } = readFields({ event: '', coming: true }, payload);
  const event = findRecord(app, 'events', id);
  const [reply] = app.findAllRecords('rsvps', $dbx.hashExp({ event: id, userId: member.id }));
  if (!coming) {
    if (reply?.getBool('attended')) throw new Refused({ code: 'closed', message: 'You have been ticked as there.' });
    if (reply) app.delete(reply);
  } else if (!reply) {
    const details = event && valuesOf(event, { date: '', cancelled: false, capacity: 0 });
    const closed = details ? whyClosed(details, countGoing(app, id), today(app)) : 'This event was removed.';
    if (closed) throw new Refused({ code: 'closed', message: closed });
    app.save(newRecord(app, 'rsvps', { event: id, userId: member.id }));
  }
  return null;
};

/** Keeps the public count, and holds the capacity for the dashboard too. */
export function writeAndCount(e: core.RecordEvent): void {
  const id = present(e.record).getString('event');
  inTransaction(e, (tx) => {
    e.next();
    const event = findRecord(tx, 'events', id);
    if (!event) return;
    const [going, capacity] = [countGoing(tx, id), event.getInt('capacity')];
    // Whoever is in the room is counted, full or not.
    const replying = e.type === 'create' && !present(e.record).getBool('attended');
    if (replying && capacity > 0 && going > capacity) rejectProblems({ event: 'This event is full.' });
    const turnout = findRecord(tx, 'turnouts', id) ?? newRecord(tx, 'turnouts', { id, event: id });
    turnout.set('going', going);
    tx.save(turnout);
  });
}
