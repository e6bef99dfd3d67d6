import { DAY } from '@/domain/core/calendar';
import { followersOf, KINDS, type KindName } from '@/domain/core/kinds';
import { execute, selectText } from '../support/sql';

/** The last day of a record that never becomes history, and the column's default. */
const NEVER = '9999-12-31';

/** SQL for the last day on which a record is current. `id` is SQL too. */
export function lastDaySql(name: KindName, id: string): string {
  const { lastDay, follows, onlyIf } = KINDS[name];
  if (follows) return lastDaySql(follows.kind as KindName, `(SELECT ${follows.by} FROM ${name} WHERE id = ${id})`);
  if (!lastDay) return `'${NEVER}'`;
  const field = typeof lastDay === 'string' ? lastDay : `COALESCE(NULLIF(${lastDay[0]}, ''), ${lastDay[1]})`;
  // A moment is stored in UTC, and no time zone is more than 14 hours ahead of that. A plain day stays as it is.
  const day = `date(${field}, '+14 hours')`;
  // History never serves a record that `onlyIf` withholds, nor its followers. So those followers stay current.
  return `COALESCE((SELECT ${day} FROM ${name} WHERE id = ${id}${onlyIf ? ` AND ${onlyIf}` : ''}), '${NEVER}')`;
}

/** Gives a kind's matching rows new sequence numbers, so that phones pull them again, and updates their last day. */
export function moveToEndOfLog(app: core.App, name: KindName, where: string, params = {}): void {
  execute(
    app,
    `INSERT OR REPLACE INTO _jamaa_changes (kind, id, audience, deleted, change, lastDay)
     SELECT kind, id, audience, 0, change, ${lastDaySql(name, 'log.id')} FROM _jamaa_changes AS log
     WHERE kind = '${name}' AND deleted = 0 AND ${where}`,
    params,
  );
}

/** Updates the last day of a kind's matching rows in place. Only for rows that no phone can have skipped yet. */
export function setLastDays(app: core.App, name: KindName, where: string, params = {}): void {
  if (!KINDS[name].lastDay && !KINDS[name].follows) return;
  const sql = `UPDATE _jamaa_changes AS log SET lastDay = ${lastDaySql(name, 'log.id')}
    WHERE kind = '${name}' AND deleted = 0 AND ${where}`;
  execute(app, sql, params);
}

/**
 * Call it just before a record is logged. A phone that skipped the record as history is about to get it, and first
 * needs its followers, such as an event's replies. This also gives them the record's new last day.
 */
export function sendFollowersAgain(app: core.App, name: KindName, id: string): void {
  const followers = followersOf(name);
  if (followers.length === 0) return;
  // No time zone is a whole day ahead of UTC.
  const latestToday = new Date(Date.now() + DAY).toISOString().slice(0, 10);
  const staysCurrent = `SELECT COUNT(*) FROM _jamaa_changes WHERE kind = '${name}' AND id = {:id} AND deleted = 0
    AND lastDay >= {:latestToday} AND lastDay = ${lastDaySql(name, '{:id}')}`;
  if (selectText(app, staysCurrent, { id, latestToday }) !== '0') return;
  for (const follower of followers) {
    moveToEndOfLog(app, follower.name, `id IN (SELECT id FROM ${follower.name} WHERE ${follower.by} = {:id})`, { id });
  }
}
