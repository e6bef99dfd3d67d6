import type { Gathered } from './registry';

/** Each feature declares its own. */
export type Permission = keyof Gathered<'permissions'>;

export const ROLES = ['user', 'shopkeeper', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** A role is a set of permissions. */
const PERMISSIONS_OF: Record<Role, Permission[] | 'all'> = {
  user: [],
  shopkeeper: ['orders.manage', 'products.manage', 'stall.sell'],
  admin: 'all',
};

/** The two fields of a member that decide what they may do. `permissions` come from their posts. */
export interface Rights {
  role: string;
  permissions: readonly string[];
}

export function roleOf(stored: string | undefined): Role {
  return ROLES.find((role) => role === stored) ?? 'user';
}

export function rolesWith(permission: Permission): Role[] {
  return ROLES.filter((role) => PERMISSIONS_OF[role] === 'all' || PERMISSIONS_OF[role].includes(permission));
}

export const OFFICER_ROLES = ROLES.filter((role) => PERMISSIONS_OF[role].length > 0);

export function can(member: Rights | null | undefined, permission: Permission): boolean {
  return !!member && (rolesWith(permission).includes(roleOf(member.role)) || member.permissions.includes(permission));
}

/** Whether it is their job. An admin may do everything, but has only the duties of their posts. */
export function hasDuty(member: Rights, permission: Permission): boolean {
  return roleOf(member.role) === 'admin' ? member.permissions.includes(permission) : can(member, permission);
}

/** An officer has at least one permission. Anyone at all can become a member, but only the committee makes officers. */
export function isOfficer(member: Rights | null | undefined): boolean {
  return !!member && (OFFICER_ROLES.includes(roleOf(member.role)) || member.permissions.length > 0);
}

/**
 * Only an admin may change another officer's account. A reset link or a new email would hand it over, and even one
 * with the same permissions can have them for longer.
 */
export function mayChangeAccount(actor: Rights & { id: string }, other: Rights & { id: string }): boolean {
  return roleOf(actor.role) === 'admin' || actor.id === other.id || !isOfficer(other);
}
