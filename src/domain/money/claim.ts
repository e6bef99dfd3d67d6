// A claim is a member's "I have paid". It is never money: only the treasurer's entry is.
import { type Checked, checked } from '../core/checks';
import { amountProblem } from '../core/money';
import { phoneProblem, tidyPhone } from '../core/phone';
import type { BookState } from './check-entry';
import { FUNDS } from './setup';

/**
 * `phone` is the one that they paid from, and `account` the one that they paid to, if they know. `paidAt` is by their
 * phone's clock, in ISO form, since a claim can wait for days before it is sent. `source` is the ticket or order that it is for.
 */
export const CLAIMED = { fund: '', semester: '', amount: 0, phone: '', account: '', paidAt: '', source: '' };
export type Claimed = typeof CLAIMED;

export const CLAIM = {
  ...CLAIMED,
  /** Empty for a sale at the stall. */
  userId: '',
  /** Its source, in words. */
  purpose: '',
  /** The member's name when they claimed. */
  name: '',
  state: 'open' as 'open' | 'paid' | 'dismissed',
  /** The entry that answers it, which has the id of their receipt. */
  entry: '',
  /** Why the treasurer dismissed it. */
  reason: '',
  /** The same as its id. */
  writeId: '',
  created: '',
};
export type Claim = typeof CLAIM & { id: string };

export const MOST_OPEN_CLAIMS = 20;

export function checkClaim(typed: Claimed, { has }: Pick<BookState, 'has'>): Checked<Claimed> {
  const isDues = typed.fund === FUNDS.dues;
  const claim = { ...typed, phone: tidyPhone(typed.phone), semester: isDues ? typed.semester : '' };
  return checked(claim, {
    amount: amountProblem('Amount', claim.amount, 1),
    phone: phoneProblem(claim.phone),
    fund: has('fund', claim.fund) ? undefined : 'Choose what the money is for.',
    semester: isDues && !has('semester', claim.semester) ? 'Choose the semester that these dues are for.' : undefined,
    account: claim.account && !has('account', claim.account) ? 'Choose where you sent the money.' : undefined,
    paidAt:
      /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/.test(claim.paidAt) && Date.parse(claim.paidAt) ? '' : 'This is not a time.',
  });
}

/** A member's copy of an entry that names them, with the same id. `reversed` makes it void. */
export const RECEIPT = {
  number: '',
  day: '',
  amount: 0,
  account: '',
  fund: '',
  semester: '',
  claim: '',
  source: '',
  /** Its source, in words. */
  purpose: '',
  reversed: false,
};
export type Receipt = typeof RECEIPT & { id: string };
