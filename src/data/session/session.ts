import { isObject } from '@/domain/core/fields';
import { type Member, readRecord } from '@/domain/core/kinds';
import { persisted } from '../store/persisted';
import { SESSION_KEY } from '../store/saved';

export interface Session {
  /** Whose data this phone holds. The token is in the outbox's database, where the worker can reach it. */
  member: Member | null;
  /** The server no longer takes the token. Reading goes on, and writes wait for the next sign-in. */
  expired: boolean;
  /** The account was deleted, and the person has not been told yet. */
  removed: boolean;
}

export const useSession = persisted<Session>(SESSION_KEY, (saved) => ({
  member: isObject(saved?.member) ? readRecord('users', String(saved.member.id), saved.member) : null,
  expired: saved?.expired === true,
  removed: false,
}));

export function useMember(): Member | null {
  return useSession((session) => session.member);
}

export function isAdmin(member: Pick<Member, 'role'> | null): boolean {
  return member?.role === 'admin';
}

const accessOf = ({ member, expired }: Session): string =>
  JSON.stringify([member?.id, member?.role, member?.permissions, member?.groups, expired]);

export function accessChanged(now: Session, before: Session): boolean {
  return accessOf(now) !== accessOf(before);
}
