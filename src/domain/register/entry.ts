import { emailProblem } from '../account/person';
import { type Checked, checked } from '../core/checks';
import { checkMember, MEMBER_DETAILS } from '../members/members';
import { checkDetails, DETAILS } from './details';

/** A person on the register. With no email they cannot sign in, until a link makes the entry their account. */
export const ENTRY = { ...MEMBER_DETAILS, ...DETAILS };
export type Entry = typeof ENTRY;

/** Only the name is required. */
export function checkEntry(typed: Entry, thisYear: number): Checked<Entry> {
  const [member, details] = [checkMember(typed), checkDetails(typed, thisYear)];
  const { email } = member.values;
  return checked(
    { ...member.values, ...details.values },
    { ...member.problems, ...details.problems, email: email && emailProblem(email) },
  );
}

export const DESK_FORM = { ...ENTRY, agreed: false };
export type DeskForm = typeof DESK_FORM;

export function checkDeskForm(typed: DeskForm, thisYear: number): Checked<DeskForm> {
  const { values, problems } = checkEntry(typed, thisYear);
  const agreed = typed.agreed ? undefined : 'They can join only if they agree to the privacy notice.';
  return checked({ ...values, agreed: typed.agreed }, { ...problems, agreed });
}
