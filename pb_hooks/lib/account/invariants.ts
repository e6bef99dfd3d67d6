import * as v from 'valibot';
import { tidyEmail } from '@/domain/account/person';
import { oneLine, required } from '@/domain/core/checks';
import { isId } from '@/domain/core/ids';
import { LIMITS } from '@/domain/core/limits';
import { phoneProblem, tidyPhone } from '@/domain/core/phone';
import { gather } from '@/domain/core/registry';
import type { Invariant } from '../core/records/invariants';
import { type Row, recordOf, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { keepLastAdmin } from '../members/last-admin';

export const hasNameAndPhone: Invariant<'users'> = (record) => {
  const name = oneLine(record.getString('name'));
  const phone = tidyPhone(record.getString('phone'));
  rejectProblems({ name: required('Name', name, LIMITS.name), phone: phone && phoneProblem(phone) });
  setValues(record, { name, phone, email: tidyEmail(record.email()) });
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

/** The dashboard can send any JSON, or text that is not JSON. */
function isListOf(record: Row<'users'>, field: 'permissions' | 'groups', item: v.GenericSchema): boolean {
  if (toString(record.get(field)) === toString(record.original().get(field))) return true;
  try {
    return v.is(v.array(item), valuesOf(record, { permissions: [], groups: [] })[field]);
  } catch {
    return false;
  }
}

export const rightsAreKnown: Invariant<'users'> = (record) => {
  const known = Object.keys(gather('permissions'));
  rejectProblems({
    permissions: isListOf(record, 'permissions', v.picklist(known))
      ? undefined
      : `Permissions are a list like ["events.manage"], from these: ${known.join(', ')}.`,
    groups: isListOf(record, 'groups', v.pipe(v.string(), v.check(isId)))
      ? undefined
      : 'Groups are a list of ids, each of 15 letters or digits.',
  });
};
