import { tidyEmail } from '@/domain/account/person';
import { oneLine, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { roleOf } from '@/domain/core/permissions';
import { phoneProblem, tidyPhone } from '@/domain/core/phone';
import { grantedTo } from '../core/access/grants';
import type { Invariant } from '../core/records/invariants';
import { recordOf, rejectProblems, setValues } from '../core/support/records';
import { keepLastAdmin } from '../members/last-admin';

export const hasNameAndPhone: Invariant<'users'> = (record) => {
  const name = oneLine(record.getString('name'));
  const phone = tidyPhone(record.getString('phone'));
  rejectProblems({ name: required('Name', name, LIMITS.name), phone: phone && phoneProblem(phone) });
  setValues(record, { name, phone, email: tidyEmail(record.email()) });
};

/** Someone with no email cannot sign in. An account must not be locked that way, nor the last admin be such a person. */
export const canSignIn: Invariant<'users'> = (record) => {
  if (record.email()) return;
  if (record.original().email()) rejectProblems({ email: 'An email can be changed, but not removed.' });
  if (roleOf(record.getString('role')) !== 'user')
    rejectProblems({ role: 'Someone with no email cannot have a role.' });
};

/** An account may have no phone number, and staff can remove one. Its member can only replace it. */
export function keepOwnPhone(e: core.RecordRequestEvent): void {
  const member = recordOf(e, 'users');
  if (!e.hasSuperuserAuth() && member.original().getString('phone'))
    rejectProblems({ phone: phoneProblem(tidyPhone(member.getString('phone'))) });
  e.next();
}

export const anAdminStays: Invariant<'users'> = (record, app) => {
  if (record.getString('role') !== 'admin') keepLastAdmin(app, record);
};

/** Any other value would be lost the next time that they are derived. */
export const rightsAreDerived: Invariant<'users'> = (record, app) => {
  const asJson = (value: unknown): string => toString(value).replace(/^(null)?$/, '[]');
  for (const field of ['permissions', 'groups'] as const) {
    const sent = asJson(record.get(field));
    if (sent !== asJson(record.original().get(field)) && sent !== JSON.stringify(grantedTo(app, record.id)[field]))
      rejectProblems({ [field]: `The server sets a member’s ${field}, from their posts and circles. Use /admin.` });
  }
};
