// A member who can no longer see an event gives up their place at it. Who came to a past one stays as it was.
import { groupsOf, inGroupSql } from '../core/access/groups';
import { findRecord, present, type Row } from '../core/support/records';
import { todayOf } from '../core/support/settings';
import { select } from '../core/support/sql';
import { tellThoseLeftOut } from './tell-those-coming';

const HELD = 'SELECT rsvps.id FROM rsvps JOIN events ON events.id = event WHERE NOT attended AND date >= {:today}';

function release(app: core.App, where: string, params: Record<string, string>): void {
  for (const { id } of select(app, { id: '' }, `${HELD} AND ${where}`, { ...params, today: todayOf(app) }))
    app.delete(present(findRecord(app, 'rsvps', id)));
}

/** Call it before the event is saved. */
export function releasePlacesOnMove(app: core.App, event: Row<'events'>): void {
  const group = event.getString('circle');
  if (!group || group === event.original().getString('circle')) return;
  tellThoseLeftOut(app, event);
  release(app, `event = {:id} AND NOT ${inGroupSql('userId')}`, { id: event.id, group });
}

export function releasePlacesOf(app: core.App, member: Row<'users'>): void {
  const groups = JSON.stringify(['', ...groupsOf(member)]);
  release(app, 'userId = {:id} AND circle NOT IN (SELECT value FROM json_each({:groups}))', { id: member.id, groups });
}
