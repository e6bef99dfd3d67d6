import { KINDS, type KindName } from '@/domain/core/kinds';
import { execute } from '../support/sql';

/** SQL for the ids in the parameter `members`, which is a JSON list. */
export const MEMBERS = '(SELECT value FROM json_each({:members}))';

/** With no tombstones: a phone that hears that its account is gone drops everything. */
export function dropFromLog(app: core.App, kind: KindName, members: string[]): void {
  const sql = `DELETE FROM _jamaa_changes WHERE audience IN ${MEMBERS} AND +kind = {:kind}`;
  execute(app, sql, { kind, members: JSON.stringify(members) });
}

/** For a feature's `forgetMembers`. It runs no hook, so it is only for a kind that has no files and goes to its owner. */
export function deleteInBulk(app: core.App, kind: KindName, members: string[]): string[] {
  const sql = `DELETE FROM ${kind} WHERE ${KINDS[kind].personal?.field} IN ${MEMBERS}`;
  execute(app, sql, { members: JSON.stringify(members) });
  dropFromLog(app, kind, members);
  return [];
}
