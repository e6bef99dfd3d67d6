import { declarationOf } from '@/domain/core/collections';
import type { Kind } from '@/domain/core/declare';
import { groupPathOf } from '@/domain/core/restricted';
import { findAnyRecord, present, type Row, valuesOf } from '../support/records';
import { memberOf } from './rights';

export const groupsOf = (member: Row<'users'> | null): string[] =>
  member ? valuesOf(member, { groups: [] }).groups : [];

/** The group that a record is kept to. Empty if it is not restricted. */
export function groupOf(app: core.App, record: core.Record): string {
  const declared = declarationOf(record.collection().name);
  const [first, second] = groupPathOf(declared)?.split('.') ?? [];
  if (!first) return '';
  if (!second) return record.getString(first);
  return findAnyRecord(app, present((declared as Kind).follows).kind, record.getString(first))?.getString(second) ?? '';
}

/** Whether the caller is let in to what is kept to `group`. Being an admin does not count. */
export function isInGroup({ auth }: { auth?: core.Record }, group: string): boolean {
  return !group || auth?.isSuperuser() || groupsOf(memberOf({ auth })).includes(group);
}

/** If not, answer as for a record that does not exist. */
export function isOpenTo(e: { app: core.App; auth?: core.Record }, record: core.Record): boolean {
  return isInGroup(e, groupOf(e.app, record));
}

/** SQL for whether the member whose id is in `column` is in the group that the parameter `group` names. */
export const inGroupSql = (column: string): string =>
  `EXISTS (SELECT 1 FROM users AS insider WHERE insider.id = ${column} AND instr(insider."groups", '"' || {:group} || '"'))`;
