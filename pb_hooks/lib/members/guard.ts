import { holdsAllOf, type Rights } from '@/domain/core/permissions';
import { rightsOf, rightsOfAccount } from '../core/access/rights';
import { findRecord, present, type Row } from '../core/support/records';

/** Prevents privilege escalation: the caller must already have every permission of `other`. */
export function requireRightsOf(e: core.RequestEvent, other: Rights): void {
  if (!e.hasSuperuserAuth() && !holdsAllOf(rightsOfAccount(e.auth), other))
    throw new ForbiddenError('That account or role has permissions that you do not. Ask an admin.');
}

/**
 * The member whose id is in the path. A password link or a new email would hand over their account, hence the check.
 */
export function memberInPath(e: core.RequestEvent): Row<'users'> {
  const member = findRecord(e.app, 'users', present(e.request).pathValue('id'));
  if (!member) throw new NotFoundError('This member has been deleted.');
  requireRightsOf(e, rightsOf(member));
  return member;
}
