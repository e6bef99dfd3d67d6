// A ticket holds a name and what is due, so it is issued again when either changes. Saving a place does that.
import { findAll, findRecord, present, type Row, recordOf } from '../core/support/records';
import { execute, inTransaction, select, selectText } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { NOT_OVER, nowOf } from './clock';
import { type Holder, issuerFor, paidSql } from './tickets';

/** Only for events that are not over: a ticket to any other opens no door. */
function reissue(app: core.App, where: string, params: Record<string, string> = {}): void {
  const sql = `SELECT rsvps.id FROM rsvps JOIN events ON events.id = event WHERE ${where} AND ${NOT_OVER}`;
  for (const { id } of select(app, { id: '' }, sql, { ...params, ...nowOf(app) }))
    app.save(present(findRecord(app, 'rsvps', id)));
}

export function reissueTicket(app: core.App, event: string, userId: string): void {
  for (const place of findAll(app, 'rsvps', { event, userId })) app.save(place);
}

/**
 * In SQL, since saving thousands of places would hold up every other write for seconds. Call it while the event is
 * saved, whose own signal makes phones pull.
 */
export function reissueTicketsTo(app: core.App, event: Row<'events'>): void {
  const read = `SELECT json_group_array(json_object('id', rsvps.id, 'userId', userId, 'name', name, 'guests', guests,
    'ticket', ticket, 'paid', ${paidSql('rsvps.userId')})) FROM rsvps JOIN users ON users.id = userId WHERE event = {:event}`;
  const places: (Holder & { id: string })[] = JSON.parse(selectText(app, read, { event: event.id }));
  const issue = issuerFor(app, event);
  const tickets = JSON.stringify(places.map((place) => ({ id: place.id, ...issue(place) })));
  const write = `UPDATE rsvps SET code = value ->> 'code', due = value ->> 'due', ticket = value ->> 'ticket'
    FROM json_each({:tickets}) WHERE rsvps.id = value ->> 'id'`;
  execute(app, write, { tickets });
  for (const { id } of places) logChange(app, 'rsvps', id);
}

export const reissueTicketsOf = (app: core.App, member: string): void => reissue(app, 'userId = {:member}', { member });

export function saveNewName(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    e.next();
    reissueTicketsOf(tx, recordOf(e, 'users').id);
  });
}

/** At each start, for places from before there were tickets. */
export function issueMissingTickets(app: core.App): void {
  app.runInTransaction((tx) => reissue(tx, "ticket = ''"));
}
