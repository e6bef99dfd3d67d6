import { type Role, roleOf } from '@/domain/core/permissions';

export const ROLE_LABELS: Record<Role, string> = { user: 'User', shopkeeper: 'Shopkeeper', admin: 'Admin' };

/** What an officer is called. The holder of a post has no role to name. */
export function officerTitle(officer: { role: string }): string {
  const role = roleOf(officer.role);
  return role === 'user' ? 'Committee' : ROLE_LABELS[role];
}

/** What /admin is called, in its heading and in every link to it. */
export const adminPageName = (officer: { role: string }): string => (officer.role === 'admin' ? 'Admin' : 'Duties');
