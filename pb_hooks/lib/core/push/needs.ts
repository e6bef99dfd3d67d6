import type { Day } from '@/domain/core/calendar';
import type { Permission } from '@/domain/core/permissions';
import type { PushKind } from '@/domain/notifications/choices';
import { holdersOf } from '../access/rights';

/**
 * What must be true of a phone for a push to go to it. It is stored with the push and checked again just before
 * sending, since a push can wait for days while the member changes their mind or loses a duty.
 */
export interface Needs {
  kind?: PushKind;
  notPausedOn?: Day;
  /** The id of an event that the member is coming to. */
  event?: string;
  permission?: Permission;
}

/** As a condition on `_jamaa_push_phones`. */
export function meeting({ permission, ...params }: Needs): { where: string; params: Record<string, string> } {
  const conditions = [
    params.kind && `instr(kinds, '"' || {:kind} || '"')`,
    params.notPausedOn && 'pausedUntil < {:notPausedOn}',
    params.event && 'member IN (SELECT userId FROM rsvps WHERE event = {:event})',
    permission && `member IN ${holdersOf(permission)}`,
  ];
  return { where: conditions.filter(Boolean).join(' AND ') || 'TRUE', params };
}
