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

const sessionIn = ({ member, expired }: LaunchCopy) => ({
  member: member && readCopied('users', member.id, member),
  expired,
});

/** What screens see of the session, by way of the launch copy. To change it, change the credentials (`credentials.ts`). */
export const useSession = create<Session>(() => ({ ...sessionIn(useLaunchCopy.getState()), removed: false }));

useLaunchCopy.subscribe((now, before) => {
  if (now.member !== before.member || now.expired !== before.expired) useSession.setState(sessionIn(now));
});

export function useMember(): Member | null {
  return useSession((session) => session.member);
}

const accessOf = ({ member, expired }: Session): string =>
  JSON.stringify([member?.id, member?.role, member?.permissions, member?.groups, expired]);

export function accessChanged(now: Session, before: Session): boolean {
  return accessOf(now) !== accessOf(before);
}
