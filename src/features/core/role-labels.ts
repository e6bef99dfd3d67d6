import { type Role, roleOf } from '@/domain/core/permissions';

export const ROLE_LABELS: Record<Role, string> = { user: 'User', shopkeeper: 'Shopkeeper', admin: 'Admin' };

/** What an officer and their part of the app are called. The holder of a post has no role to name. */
export function officerTitle(officer: { role: string }): string {
  const role = roleOf(officer.role);
  return role === 'user' ? 'Committee' : ROLE_LABELS[role];
}
