import { whyClosed } from '@/domain/events/event';
import { groupsOf } from '../core/access/groups';
import { deleteInBulk, MEMBERS } from '../core/records/delete-in-bulk';
import { countAll, findAll, findRecord, newRecord, recordOf, rejectProblems, valuesOf } from '../core/support/records';
import { formatInZone, readSettings } from '../core/support/settings';
import { execute, inTransaction, select } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { Refused, type WriteHandler } from '../core/writes/handler';

const countGoing = (app: core.App, event: string): number => countAll(app, 'rsvps', { event });

const today = (app: core.App): string => formatInZone(Date.now(), readSettings(app).timeZone, '2006-01-02');

/** Runs in the write's transaction, so the count cannot change between the check and the save. */
export const replyToEvent: WriteHandler<'event.reply'> = ({ app, member, payload }) => {
  const { event: id, coming } = payload;
  const event = findRecord(app, 'events', id);
  const [reply] = findAll(app, 'rsvps', { event: id, userId: member.id });
  if (!coming) {
    if (reply?.getBool('attended')) throw new Refused({ code: 'closed', message: 'You have been ticked as there.' });
    if (reply) app.delete(reply);
  } else if (!reply) {
    const isOpen = event && ['', ...groupsOf(member)].includes(event.getString('circle'));
    const details = isOpen && valuesOf(event, { date: '', cancelled: false, capacity: 0 });
    const closed = details ? whyClosed(details, countGoing(app, id), today(app)) : 'This event was removed.';
    if (closed) throw new Refused({ code: 'closed', message: closed });
    app.save(newRecord(app, 'rsvps', { event: id, userId: member.id }));
  }
  return null;
};

/** Keeps the event's `turnouts` count up to date, and enforces its capacity for the dashboard too. */
export function writeAndCount(e: core.RecordEvent): void {
  const id = recordOf(e, 'rsvps').getString('event');
  inTransaction(e, (tx) => {
    e.next();
    const event = findRecord(tx, 'events', id);
    if (!event) return;
    const [going, capacity] = [countGoing(tx, id), event.getInt('capacity')];
    // Someone ticked as attending is counted even if the event is full.
    const replying = e.type === 'create' && !recordOf(e, 'rsvps').getBool('attended');
    if (replying && capacity > 0 && going > capacity) rejectProblems({ event: 'This event is full.' });
    const turnout = findRecord(tx, 'turnouts', id) ?? newRecord(tx, 'turnouts', { id, event: id });
    turnout.set('going', going);
    tx.save(turnout);
  });
}

export function forgetReplies(app: core.App, members: string[]): string[] {
  const replied = `SELECT DISTINCT event FROM rsvps WHERE userId IN ${MEMBERS}`;
  const events = select(app, { event: '' }, replied, { members: JSON.stringify(members) }).map(({ event }) => event);
  deleteInBulk(app, 'rsvps', members);
  const recount = `UPDATE turnouts SET going = (SELECT COUNT(*) FROM rsvps WHERE event = turnouts.id)
    WHERE id IN (SELECT value FROM json_each({:events}))`;
  execute(app, recount, { events: JSON.stringify(events) });
  for (const audience of new Set(events.flatMap((event) => logChange(app, 'turnouts', event)))) signal(app, audience);
  return [];
}
