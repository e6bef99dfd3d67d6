import { execute, select } from '../core/support/sql';
import { stamp } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { forgetBuyers } from '../shop/forget-buyer';

const MEMBERS = '(SELECT value FROM json_each({:members}))';

function recount(app: core.App, events: string[]): void {
  const sql = `UPDATE turnouts SET going = (SELECT COUNT(*) FROM rsvps WHERE event = turnouts.id)
    WHERE id IN (SELECT value FROM json_each({:events}))`;
  execute(app, sql, { events: JSON.stringify(events) });
  for (const audience of new Set(events.flatMap((event) => stamp(app, 'turnouts', event)))) signal(app, audience);
}

/**
 * A head start for deleting many members: a few statements clear their most numerous records, which would each cost
 * milliseconds through the hooks. Each member is then deleted in the usual way, which takes whatever is not listed
 * here, so a new collection needs no line. Returns the emails that their orders held.
 */
export function clearRecordsOf(app: core.App, members: string[]): string[] {
  const params = { members: JSON.stringify(members) };
  const addresses = forgetBuyers(app, members);
  const events = select(app, { event: '' }, `SELECT DISTINCT event FROM rsvps WHERE userId IN ${MEMBERS}`, params);
  const cleared = ['rsvps', 'messages', 'quizScores'];
  for (const table of cleared) execute(app, `DELETE FROM ${table} WHERE userId IN ${MEMBERS}`, params);
  // No tombstones: a phone that hears that its account is gone drops everything.
  const kinds = `('orders', '${cleared.join("', '")}')`;
  execute(app, `DELETE FROM _jamaa_changes WHERE audience IN ${MEMBERS} AND +kind IN ${kinds}`, params);
  recount(
    app,
    events.map(({ event }) => event),
  );
  signal(app, 'admins');
  return addresses;
}
