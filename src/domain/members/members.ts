import { emailProblem, tidyEmail } from '../account/person';
import { type Checked, checked, oneLine, required } from '../core/checks';
import { DATES } from '../core/fields';
import { LIMITS } from '../core/limits';
import { formatPhone, phoneProblem, tidyPhone } from '../core/phone';
import { DETAILS } from '../register/details';

export const MEMBER_DETAILS = { name: '', email: '', phone: '' };
export type MemberDetails = typeof MEMBER_DETAILS;

/** A row of the `members` view. */
export const LISTED_MEMBER = {
  ...MEMBER_DETAILS,
  ...DETAILS,
  otherEmail: '',
  role: '',
  permissions: [] as string[],
  verified: false,
  firstSignIn: '',
  agreedAt: '',
  ...DATES,
};
export type ListedMember = typeof LISTED_MEMBER & { id: string };

/** For a member whom an officer enters. Unlike at sign-up, the phone number is optional. */
export function checkMember(typed: MemberDetails): Checked<MemberDetails> {
  const values = { name: oneLine(typed.name), email: tidyEmail(typed.email), phone: tidyPhone(typed.phone) };
  return checked(values, {
    name: required('Name', values.name, LIMITS.name),
    email: emailProblem(values.email),
    phone: values.phone && phoneProblem(values.phone),
  });
}

/** What an officer is told before deleting a member. The name alone may be that of several. */
export function lossOfMember({ email, phone }: Omit<MemberDetails, 'name'>, isMe: boolean): string {
  const contact = email || formatPhone(phone) || 'someone with no email or phone';
  const [who, whose] = isMe ? ['your own account, and you will be signed out', 'Your'] : [contact, 'Their'];
  return `This is ${who}. ${whose} messages, replies and quiz results go too. ${whose} orders stay without ${whose.toLowerCase()} details, and pending ones are cancelled.`;
}

/** The most members in one request of an import. */
export const IMPORT_BATCH = 100;
export const MOST_EMAILS_ASKED = 2000;

export const DELETE_ALL_WORDS = 'delete all';
export const isDeleteAll = (typed: string): boolean => oneLine(typed).toLowerCase() === DELETE_ALL_WORDS;
