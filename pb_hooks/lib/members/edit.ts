import { readFields } from '@/domain/core/fields';
import { ROLES } from '@/domain/core/permissions';
import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { checkMember, MEMBER_DETAILS } from '@/domain/members/members';
import { describeMemberEdit } from '../core/audit/describe';
import { audit } from '../core/audit/write';
import { dropMailTo, sendQueuedMailSoon } from '../core/mail/queue';
import { findRecord, present, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { actorOf, header, readBody, requireAdmin } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { knownEmails, TAKEN } from './add';
import { invite, passwordLink } from './links';

export function memberInPath(e: core.RequestEvent): core.Record {
  const member = findRecord(e.app, 'users', present(e.request).pathValue('id'));
  if (!member) throw new NotFoundError('This member has been deleted.');
  return member;
}

/** Changes only the fields that were sent. */
export function editMember(e: core.RequestEvent): void {
  requireAdmin(e);
  const body = readBody(e);
  if ('role' in body && !ROLES.some((role) => role === body.role))
    rejectProblems({ role: `A role is one of ${ROLES.join(', ')}.` });
  inTransaction(e, (tx) => {
    const member = memberInPath(e);
    const before = member.original();
    const stored = valuesOf(member, MEMBER_DETAILS);
    const { values, problems } = checkMember(readFields(stored, body));
    rejectProblems(problems);
    // An edit that is sent again, after a lost answer, is no conflict with itself.
    const differs =
      JSON.stringify(values) !== JSON.stringify(stored) || ('role' in body && body.role !== member.getString('role'));
    const base = header(e, BASE_VERSION_HEADER);
    if (differs && base && base !== member.getString('updated'))
      throw new ApiError(409, 'Someone else changed this meanwhile. Open it again.');
    const newEmail = values.email !== member.email();
    if (newEmail) {
      if (knownEmails(tx, [values.email]).length > 0) rejectProblems({ email: TAKEN });
      member.setVerified(false);
      // The old address may be a stranger's, or lost: its Google account gets no way in, and it gets no more mail.
      for (const link of tx.findAllExternalAuthsByRecord(member)) tx.delete(present(link));
    }
    setValues(member, { ...values, ...('role' in body && { role: body.role }) });
    tx.save(member);
    if (newEmail) dropMailTo(tx, stored.email);
    if (newEmail && !member.getString('firstSignIn')) invite(tx, values.email, '');
    audit(tx, actorOf(e), ...describeMemberEdit(before, member));
  });
  sendQueuedMailSoon(e.app);
  e.noContent(204);
}

export function makeLink(e: core.RequestEvent): void {
  requireAdmin(e);
  const member = memberInPath(e);
  const link = passwordLink(member);
  const kind = link.kind === 'reset' ? 'a password reset' : 'an invitation';
  audit(e.app, actorOf(e), ['link', `Made ${kind} link for “${member.getString('name')}”`]);
  e.json(200, link);
}
