import type { Session } from '@/data/session/session';
import type { Member } from '@/domain/core/kinds';
import { can, isOfficer } from '@/domain/core/permissions';
import type { Access } from '@/features/core/define-feature';

/** Decides for guards, menus and tiles alike. It only chooses what is shown: the server's rules protect the data. */
export function mayOpen(member: Member | null, access: Access): boolean {
  if (access === 'everyone') return true;
  if (!member) return false;
  if (access === 'members') return true;
  return access === 'officers' ? isOfficer(member) : can(member, access);
}

/** What a guard says as it turns someone away. With an expired session officers' screens close, since they need the server. */
export function whyClosed(
  { member, expired }: Pick<Session, 'member' | 'expired'>,
  access: Access,
): string | undefined {
  const needsServer = access !== 'everyone' && access !== 'members';
  if (mayOpen(member, access) && !(needsServer && expired)) return undefined;
  return member && !expired ? 'That page is not open to your account' : 'Please sign in to access this page';
}
