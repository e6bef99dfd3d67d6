// Pieces of PocketBase's API rules, for the `rules` of a collection's declaration.
import { OFFICER_ROLES, type Permission, type Role, rolesWith } from './permissions';

export const EVERYONE = '';
export const MEMBERS = '@request.auth.id != ""';

export const anyOf = (...rules: string[]): string => `(${rules.join(' || ')})`;

const inRoles = (roles: Role[]): string[] => roles.map((role) => `@request.auth.role = "${role}"`);

/** `can`, as an API rule. */
export function holding(permission: Permission): string {
  return anyOf(...inRoles(rolesWith(permission)), `@request.auth.permissions ~ '"${permission}"'`);
}

export const OFFICERS = anyOf(...inRoles(OFFICER_ROLES), `@request.auth.permissions ~ '"'`);

/** The member whose id is in `field`. Without the sign-in check, a visitor would own every record with no owner. */
export const ownerIn = (field: string): string => `(${MEMBERS} && ${field} = @request.auth.id)`;

/** The members of the group whose id is in `field`, which must not be empty. */
export const groupIn = (field: string): string => `(${field} != "" && @request.auth.groups ~ ${field})`;

/** The usual rules: members read, and the holders of one permission create, update and delete. */
export function managedBy(permission: Permission, read = MEMBERS) {
  const write = holding(permission);
  return { read, create: write, update: write, delete: write };
}
