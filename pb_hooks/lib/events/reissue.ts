// A ticket holds a name and what is due, so it is issued again when either changes. Saving a place does that.
import { findAll, findRecord, present, recordOf } from '../core/support/records';
import { inTransaction, select } from '../core/support/sql';
import { NOT_OVER, nowOf } from './clock';

/** Only for events that are not over: a ticket to any other opens no door. */
function reissue(app: core.App, where: string, params: Record<string, string> = {}): void {
  const sql = `SELECT rsvps.id FROM rsvps JOIN events ON events.id = event WHERE ${where} AND ${NOT_OVER}`;
  for (const { id } of select(app, { id: '' }, sql, { ...params, ...nowOf(app) }))
    app.save(present(findRecord(app, 'rsvps', id)));
}

export function reissueTicketsTo(app: core.App, event: string): void {
  for (const place of findAll(app, 'rsvps', { event })) app.save(place);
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
