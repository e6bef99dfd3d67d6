import { addDays } from '@/domain/core/calendar';
import { COMMITTEE } from '@/domain/core/groups';
import { type Grant, refreshRights } from '../core/access/grants';
import { findAll, findByFilter, recordOf } from '../core/support/records';
import { instantInZone, readSettings, todayOf } from '../core/support/settings';
import { inTransaction, select } from '../core/support/sql';

export function grantsOf(app: core.App, member: string): Grant[] {
  const sql = `SELECT COALESCE(NULLIF(permissions, 'null'), '[]') AS permissions, lastDay, current
    FROM committeeTerms JOIN committeePosts AS posts ON posts.id = post WHERE userId = {:member} AND (current OR lastDay >= {:today})`;
  const terms = select(app, { permissions: '', lastDay: '', current: 0 }, sql, { member, today: todayOf(app) });
  return terms.map(({ permissions, lastDay, current }) => ({
    permissions: JSON.parse(permissions),
    groups: [COMMITTEE],
    endsAt: instantInZone(addDays(lastDay, 1), '00:00', readSettings(app).timeZone),
    upcoming: !current,
  }));
}

export function followTerm(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    e.next();
    refreshRights(tx, recordOf(e, 'committeeTerms').getString('userId'));
  });
}

/** Saving a term copies its post's words again, and refreshes its holder's rights. Past terms keep their words. */
export function followPost(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    e.next();
    const params = { post: recordOf(e, 'committeePosts').id, today: todayOf(tx) };
    for (const term of findByFilter(tx, 'committeeTerms', { filter: 'post = {:post} && lastDay >= {:today}', params }))
      tx.save(term);
  });
}

export function followName(e: core.RecordEvent): void {
  const member = recordOf(e, 'users');
  const renamed = member.getString('name') !== member.original().getString('name');
  inTransaction(e, (tx) => {
    e.next();
    if (renamed) for (const term of findAll(tx, 'committeeTerms', { userId: member.id })) tx.save(term);
  });
}

/** Begins and ends terms as their days come. It runs at each start too, for the days that the server was down. */
export function beginAndEndTerms(app = $app as unknown as core.App): void {
  const filter = `(current = true && (firstDay > {:today} || lastDay < {:today}))
    || (current = false && firstDay <= {:today} && lastDay >= {:today})`;
  // Those that begin come first, so that an officer who is re-elected is never without rights.
  for (const term of findByFilter(app, 'committeeTerms', { filter, sort: 'current', params: { today: todayOf(app) } }))
    app.save(term);
}
