import { KINDS, type KindName } from '@/domain/core/kinds';
import { execute } from '../support/sql';

/** SQL for the ids in the parameter `members`, which is a JSON list. */
export const MEMBERS = '(SELECT value FROM json_each({:members}))';

/**
 * Removes the members' rows from the change log. They need no tombstones: a deleted account's phone drops everything.
 */
export function dropFromLog(app: core.App, kind: KindName, members: string[]): void {
  const sql = `DELETE FROM _jamaa_changes WHERE audience IN ${MEMBERS} AND +kind = {:kind}`;
  execute(app, sql, { kind, members: JSON.stringify(members) });
}

/** For a feature's `forgetMembers`. It runs no hook, so the kind must have no files, and its owner as its audience. */
export function deleteInBulk(app: core.App, kind: KindName, members: string[]): string[] {
  const sql = `DELETE FROM ${kind} WHERE ${KINDS[kind].personal?.field} IN ${MEMBERS}`;
  execute(app, sql, { members: JSON.stringify(members) });
  dropFromLog(app, kind, members);
  return [];
}
