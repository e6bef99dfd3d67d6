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
