import * as v from 'valibot';
import { readFields } from '@/domain/core/fields';
import { ROLES, roleOf } from '@/domain/core/permissions';
import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { textIfSent } from '@/domain/core/schemas';
import { checkEntry, ENTRY } from '@/domain/register/entry';
import { requirePermission } from '../core/access/rights';
import { describeEdit } from '../core/audit/describe';
import { audit } from '../core/audit/write';
import { dropMailTo, sendQueuedMailSoon } from '../core/mail/queue';
import { present, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { header, readBody } from '../core/support/requests';
import { inTransaction } from '../core/support/sql';
import { yearOf } from '../register/details';
import { knownEmails, TAKEN } from './create';
import { handOverAccount, memberInPath } from './guard';
import { invite } from './invite';

const changes = v.object({
  ...v.entriesFromList(Object.keys(ENTRY), textIfSent),
  role: v.optional(v.picklist(ROLES, `A role is one of ${ROLES.join(', ')}.`)),
});

/** Changes only the fields that were sent. */
export function editMember(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const { role, ...sent } = readBody(e, changes);
  inTransaction(e, (tx) => {
    const member = memberInPath(e);
    const before = member.original();
    const stored = valuesOf(member, ENTRY);
    const { values, problems } = checkEntry(readFields(stored, sent), yearOf(tx));
    rejectProblems({ ...problems, ...(stored.email && !values.email && { email: 'Email is required.' }) });
    const newRole = role !== undefined && role !== roleOf(member.getString('role'));
    if (newRole) requirePermission(e, 'roles.assign');
    // An edit that is sent again, after a lost answer, is no conflict with itself.
    const differs = JSON.stringify(values) !== JSON.stringify(stored) || newRole;
    const base = header(e, BASE_VERSION_HEADER);
    if (differs && base && base !== member.getString('updated'))
      throw new ApiError(409, 'Someone else changed this meanwhile. Open it again.');
    const newEmail = values.email !== member.email();
    if (newEmail) {
      if (knownEmails(tx, [values.email]).length > 0) rejectProblems({ email: TAKEN });
      member.setVerified(false);
      // The old address may be a stranger's, or lost. So unlink its Google account, and drop its queued mail below.
      for (const link of tx.findAllExternalAuthsByRecord(member)) tx.delete(present(link));
    }
    setValues(member, { ...values, ...(role && { role }) });
    tx.save(member);
    if (newEmail) dropMailTo(tx, stored.email);
    if (newEmail) handOverAccount(e, before, 'email');
    if (newEmail && !member.getString('firstSignIn')) invite(tx, values.email, '');
    audit(tx, e, ...describeEdit(before, member));
  });
  sendQueuedMailSoon(e.app);
  e.noContent(204);
}
