import { ofCircle } from '@/domain/circles/circle';
import { COMMITTEE } from '@/domain/core/groups';
import { mayChangeAccount } from '@/domain/core/permissions';
import { warn } from '../circles/notices';
import { grantedTo } from '../core/access/grants';
import { groupsOf } from '../core/access/groups';
import { may, memberOf, rightsOfAccount } from '../core/access/rights';
import { countAll, findByFilter, findRecord, present, type Row, recordOf } from '../core/support/records';
import { actorOf } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';

type Account = NonNullable<core.RequestEvent['auth']>;

/** Prevents privilege escalation. Someone whose term begins on a later day counts as an officer already. */
export function mayChange(app: core.App, auth: Account, member: Row<'users'>): boolean {
  if (auth.isSuperuser()) return true;
  const { permissions, groups } = grantedTo(app, member.id, { upcoming: true });
  // A post with no permissions still opens the committee's circle, and can be given some later.
  if (groups.includes(COMMITTEE) && auth.id !== member.id) return may({ auth }, 'roles.assign');
  const other = { id: member.id, role: member.getString('role'), permissions };
  return mayChangeAccount({ id: auth.id, ...rightsOfAccount(auth) }, other);
}

function refuseIfOfficer(e: core.RequestEvent, member: Row<'users'>): void {
  if (!mayChange(e.app, present(e.auth), member))
    throw new ForbiddenError('This is an officer’s account, which only an admin can change.');
}

/** The member whose id is in the path, if the caller may change their account. */
export function memberInPath(e: core.RequestEvent): Row<'users'> {
  const member = findRecord(e.app, 'users', present(e.request).pathValue('id'));
  if (!member) throw new NotFoundError('This member has been deleted.');
  refuseIfOfficer(e, member);
  return member;
}

/** Whether holding the member's account would show `auth` nothing of a circle that they could not get to anyway. */
export function mayTakeOver(auth: Account, member: Row<'users'>): boolean {
  const own = groupsOf(memberOf({ auth }));
  // `mayChange` covers the committee.
  return (
    may({ auth }, 'circles.appoint') || groupsOf(member).every((group) => group === COMMITTEE || own.includes(group))
  );
}

const TAKEOVERS = {
  link: 'made a password link for',
  email: 'changed the email of',
  password: 'set a new password for',
  merge: 'merged another account with',
};

/** Who the member is to a lead, and what their account opens. Undefined if it opens nothing of that lead's. */
function riskTo(app: core.App, lead: Row<'circleLeads'>, member: Row<'users'>): string | undefined {
  const [circle, userId] = [lead.getString('circle'), member.id];
  const name = ofCircle(circle, 'circle');
  if (lead.getString('userId') === userId)
    return `your account. Whoever signs in as you can read ${name}, and the messages to you.`;
  if (groupsOf(member).includes(circle))
    return `a member of ${name}. Whoever signs in as that member can read what is kept to it.`;
  if (countAll(app, 'circleMembers', { userId, circle, state: 'asked' }) > 0)
    return `someone who asks to join ${name}. Before you approve, ask them whether the account is still theirs alone.`;
  if (countAll(app, 'messages', { userId, toLead: lead.id }) > 0)
    return 'someone who wrote to you. Whoever signs in as them can read those messages, and your replies.';
  return undefined;
}

/**
 * Call it in the transaction of whatever could give a member's account or history to someone, with the member as they
 * were before. It refuses an officer who would gain a permission or a circle, and otherwise tells each lead whom
 * it concerns. Call it after `dropMailTo`, which would drop that mail. The caller writes the audit entry, which
 * must not name a circle.
 */
export function handOverAccount(e: core.RequestEvent, member: Row<'users'>, how: keyof typeof TAKEOVERS): void {
  const [app, auth] = [e.app, present(e.auth)];
  refuseIfOfficer(e, member);
  if (auth.id === member.id) return;
  if (!mayTakeOver(auth, member))
    throw new ForbiddenError('Only an admin can do this for this member. You can still correct their name.');
  const did = `${actorOf({ auth })} ${TAKEOVERS[how]}`;
  for (const lead of findByFilter(app, 'circleLeads', {})) {
    const [userId, risk] = [lead.getString('userId'), riskTo(app, lead, member)];
    if (!risk || userId === auth.id) continue;
    if (userId === member.id) warn(app, member, `${did} ${risk}`);
    else warn(app, present(findRecord(app, 'users', userId)), `${did} ${risk}`, member);
  }
}

export function guardDashboardEdit(e: core.RecordRequestEvent): void {
  const member = recordOf(e, 'users');
  const before = member.original();
  const how = member.email() !== before.email() ? 'email' : member.getString('password') ? 'password' : undefined;
  if (!how || !e.hasSuperuserAuth()) {
    e.next();
    return;
  }
  inTransaction(e, () => {
    e.next();
    handOverAccount(e, before, how);
  });
}
