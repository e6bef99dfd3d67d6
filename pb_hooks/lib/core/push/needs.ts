import type { Day } from '@/domain/core/calendar';
import type { CollectionName } from '@/domain/core/collections';
import type { Permission } from '@/domain/core/permissions';
import type { PushKind } from '@/domain/notifications/choices';
import { inGroupSql } from '../access/groups';
import { holdersOf } from '../access/rights';

/**
 * What must be true of a phone for a push to go to it. It is stored with the push and checked again just before
 * sending, since a push can wait for days while the member changes their mind or loses a duty.
 */
export interface Needs {
  kind?: PushKind;
  notPausedOn?: Day;
  /** Its reminders follow this town, or the campus if it is empty. */
  town?: string;
  /** A record of `collection` has the member as its `userId` and `id` in its `field`, such as their reply to an event. */
  record?: { collection: CollectionName; field: string; id: string };
  permission?: Permission;
  /** The member is in this group, unless it is empty. */
  group?: string;
}

/** As a condition on `_jamaa_push_phones`. */
export function meeting({ permission, record, ...params }: Needs): { where: string; params: Record<string, string> } {
  const conditions = [
    params.kind && `instr(kinds, '"' || {:kind} || '"')`,
    params.notPausedOn && 'pausedUntil < {:notPausedOn}',
    params.town !== undefined && 'town = {:town}',
    record && `member IN (SELECT userId FROM ${record.collection} WHERE ${record.field} = {:record})`,
    params.group && inGroupSql('member'),
    permission && `member IN ${holdersOf(permission)}`,
  ];
  return {
    where: conditions.filter(Boolean).join(' AND ') || 'TRUE',
    params: { ...params, ...(record && { record: record.id }) },
  };
}
