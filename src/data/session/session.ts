import { create } from 'zustand';
import type { Member } from '@/domain/core/kinds';
import { useLaunchCopy } from '../store/launch/copy';
import type { LaunchCopy } from '../store/launch/format';
import { readCopied } from '../store/launch/outlines';

export interface Session {
  /** Whose data this phone holds. */
  member: Member | null;
  /**
   * The server no longer takes the token. Writes wait for the next sign-in. Reading goes on, unless the session was
   * revoked: then there is no `member`.
   */
  expired: boolean;
  /** The account was deleted, and the person has not been told yet. */
  removed: boolean;
}

/** The server ends a term's rights itself, but a phone that is offline would not hear of it. */
const termIsOver = ({ permissions, rightsEndAt }: Member): boolean =>
  permissions.length > 0 && rightsEndAt > 0 && Date.now() >= rightsEndAt;

function sessionIn(copy: LaunchCopy): Omit<Session, 'removed'> {
  const member = copy.member && readCopied('users', copy.member.id, copy.member);
  return { member: member && termIsOver(member) ? { ...member, permissions: [] } : member, expired: copy.expired };
}

/** What screens see of the session, by way of the launch copy. To change it, change the credentials (`credentials.ts`). */
export const useSession = create<Session>(() => ({ ...sessionIn(useLaunchCopy.getState()), removed: false }));

useLaunchCopy.subscribe((now, before) => {
  if (now.member !== before.member || now.expired !== before.expired) useSession.setState(sessionIn(now));
});

export function dropEndedRights(): void {
  const { member } = useSession.getState();
  if (member && termIsOver(member)) useSession.setState(sessionIn(useLaunchCopy.getState()));
}

export function useMember(): Member | null {
  return useSession((session) => session.member);
}

const accessOf = ({ member, expired }: Session): string =>
  JSON.stringify([member?.id, member?.role, member?.permissions, member?.groups, expired]);

export function accessChanged(now: Session, before: Session): boolean {
  return accessOf(now) !== accessOf(before);
}
