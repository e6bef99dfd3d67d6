// The change log names each row's audience in text: `public`, `members`, a member's id, `permission:…` or `group:…`.

import { isId } from '@/domain/core/ids';
import { KINDS, type KindName } from '@/domain/core/kinds';
import { can } from '@/domain/core/permissions';
import { groupOf, groupsOf } from '../access/groups';
import { rightsOf } from '../access/rights';
import type { Row } from '../support/records';

function mainAudienceOf(app: core.App, kind: KindName, record: core.Record): string {
  const { audience } = KINDS[kind];
  if (audience === 'public') return audience;
  if (audience !== 'members' && 'owner' in audience) return record.getString(audience.owner);
  if (audience !== 'members' && 'permission' in audience) return `permission:${audience.permission}`;
  const group = groupOf(app, record);
  return group ? `group:${group}` : 'members';
}

export function audiencesOf(app: core.App, kind: KindName, record: core.Record): string[] {
  const { alsoTo } = KINDS[kind];
  return [mainAudienceOf(app, kind, record), alsoTo ? `permission:${alsoTo}` : ''].filter(Boolean);
}

/** The member or visitor who is pulling. */
export interface Reader {
  /** A member's id, or `guest`. */
  account: string;
  /** SQL for the rows of the log that they may read. */
  readable: string;
  /**
   * Goes into their cursor. It changes when they gain or lose an audience, and the phone then downloads afresh, which
   * adds or removes that audience's older records.
   */
  scope: string;
}

const AUDIENCES = Object.values(KINDS).flatMap(({ audience, alsoTo }) => [
  ...(typeof audience === 'string' ? [] : [audience]),
  ...(alsoTo ? [{ permission: alsoTo }] : []),
]);

/** Only those that some kind is sent to, so that other changes of rights cost no download. */
function grantedAudiences(member: Row<'users'>): string[] {
  const granted = AUDIENCES.flatMap((audience) => {
    if ('permission' in audience)
      return can(rightsOf(member), audience.permission) ? [`permission:${audience.permission}`] : [];
    const groups = 'group' in audience ? groupsOf(member) : [];
    return groups.filter(isId).map((group) => `group:${group}`);
  });
  return Array.from(new Set(granted)).sort();
}

export function readerFor(member: Row<'users'> | null): Reader {
  if (!member) return { account: 'guest', readable: "audience = 'public'", scope: 'guest' };
  const granted = grantedAudiences(member);
  return {
    account: member.id,
    readable: `audience IN ('${['public', 'members', member.id.replace(/'/g, "''"), ...granted].join("', '")}')`,
    scope: granted.length > 0 ? `${member.id}~${$security.md5(granted.join()).slice(0, 12)}` : member.id,
  };
}
