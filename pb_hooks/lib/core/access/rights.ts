import { can, isOfficer, type Permission, type Rights, rolesWith } from '@/domain/core/permissions';
import { type Row, valuesOf } from '../support/records';

/** The signed-in member. A dashboard superuser is not one. */
export function memberOf({ auth }: { auth?: core.Record }): Row<'users'> | null {
  return auth?.collection().name === 'users' ? (auth as unknown as Row<'users'>) : null;
}

export function requireMember(e: core.RequestEvent): Row<'users'> {
  const member = memberOf(e);
  if (!member) throw new UnauthorizedError('Please sign in first.');
  return member;
}

export function rightsOf(member: Row<'users'> | null): Rights {
  return member ? valuesOf(member, { role: '', permissions: [] }) : { role: '', permissions: [] };
}

/** A visitor has none, and nor has a superuser: check for one apart. */
export const rightsOfAccount = (auth: core.Record | undefined): Rights => rightsOf(memberOf({ auth }));

/** A superuser may do everything. */
export function may(e: { auth?: core.Record }, permission: Permission): boolean {
  return e.auth?.isSuperuser() || can(rightsOfAccount(e.auth), permission);
}

/** An officer or a superuser. */
export function isStaff(e: core.RequestEvent): boolean {
  return e.hasSuperuserAuth() || isOfficer(rightsOfAccount(e.auth));
}

function refuseUnless(e: core.RequestEvent, allowed: boolean): void {
  if (!e.auth) throw new UnauthorizedError();
  if (!allowed) throw new ForbiddenError('Unauthorized');
}

export const requirePermission = (e: core.RequestEvent, permission: Permission): void =>
  refuseUnless(e, may(e, permission));

export const requireStaff = (e: core.RequestEvent): void => refuseUnless(e, isStaff(e));

/** SQL for the ids of the members who have a permission. Each side of the UNION is written to use an index. */
export function holdersOf(permission: Permission): string {
  return `(SELECT id FROM users WHERE role IN ('${rolesWith(permission).join("', '")}')
    UNION SELECT id FROM users INDEXED BY _jamaa_users_permitted
      WHERE length(permissions) > 4 AND instr(permissions, '"${permission}"'))`;
}
