import { mayChangeAccount } from '@/domain/core/permissions';
import { grantedTo } from '../core/access/grants';
import { rightsOfAccount } from '../core/access/rights';
import { findRecord, present, type Row } from '../core/support/records';

type Account = NonNullable<core.RequestEvent['auth']>;

/** Prevents privilege escalation. Someone whose term begins on a later day counts as an officer already. */
export function mayChange(app: core.App, auth: Account, member: Row<'users'>): boolean {
  if (auth.isSuperuser()) return true;
  const { permissions } = grantedTo(app, member.id, { upcoming: true });
  const other = { id: member.id, role: member.getString('role'), permissions };
  return mayChangeAccount({ id: auth.id, ...rightsOfAccount(auth) }, other);
}

/** Call it before anything that gives the member's account or history to someone: a link, an email, a merge. */
export function handOverAccount(e: core.RequestEvent, member: Row<'users'>): void {
  if (!mayChange(e.app, present(e.auth), member))
    throw new ForbiddenError('This is an officer’s account, which only an admin can change.');
}

/** The member whose id is in the path, if the caller may change their account. */
export function memberInPath(e: core.RequestEvent): Row<'users'> {
  const member = findRecord(e.app, 'users', present(e.request).pathValue('id'));
  if (!member) throw new NotFoundError('This member has been deleted.');
  if (!mayChange(e.app, present(e.auth), member))
    throw new ForbiddenError('This is an officer’s account, which only an admin can change.');
  return member;
}
