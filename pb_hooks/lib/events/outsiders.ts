// A member who can no longer see an event gives up their place at it. Who came to a past one stays as it was.
import { groupsOf, inGroupSql } from '../core/access/groups';
import { findRecord, present, type Row } from '../core/support/records';
import { select } from '../core/support/sql';
import { NOT_OVER, nowOf } from './clock';

const HELD = [
  ['waitingList', 'TRUE'],
  ['rsvps', `NOT attended AND ${NOT_OVER}`],
] as const;

function release(app: core.App, where: string, params: Record<string, string>): void {
  for (const [name, isHeld] of HELD) {
    const sql = `SELECT ${name}.id FROM ${name} JOIN events ON events.id = event WHERE ${isHeld} AND ${where}`;
    for (const { id } of select(app, { id: '' }, sql, { ...params, ...nowOf(app) }))
      app.delete(present(findRecord(app, name, id)));
  }
}

/** Call it once the event is saved in its circle. */
export function releaseOutsiders(app: core.App, event: Row<'events'>): void {
  release(app, `event = {:id} AND NOT ${inGroupSql('userId')}`, { id: event.id, group: event.getString('circle') });
}

export function releasePlacesOf(app: core.App, member: Row<'users'>): void {
  const groups = JSON.stringify(['', ...groupsOf(member)]);
  release(app, 'userId = {:id} AND circle NOT IN (SELECT value FROM json_each({:groups}))', { id: member.id, groups });
}
