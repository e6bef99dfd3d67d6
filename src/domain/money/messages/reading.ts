import type { Network } from '../setup';

export type Action = 'received' | 'sent' | 'sentToBank' | 'withdrawn' | 'deposited' | 'reversed';
export type NoMoney = 'airtime' | 'failed' | 'request' | 'secret' | 'heading';

/** What a message says. Text that it does not give is empty, and a charge that it does not give is 0. */
export interface Payment {
  operator: Network;
  action: Action;
  amount: number;
  fee: number;
  tax: number;
  /** After the payment. Unlike an amount, it can have a fraction. */
  balance: number;
  /** The operator's transaction ID. MTN's withdrawals have none, so theirs is made from the time and the amount. */
  id: string;
  /** `2027-03-12 16:45:11`, on the operator's clock. */
  moment: string;
  name: string;
  phone: string;
  reason: string;
}

/** `text` is the part of the paste that was read, with any secret code hidden. */
export type Settled =
  | { kind: 'money'; text: string; payment: Payment }
  | { kind: 'noMoney'; text: string; why: NoMoney }
  | { kind: 'unknown'; text: string };

/** Either several messages, or one whose payer wrote something like a message. The balances do not say which. */
export interface TwoWays {
  kind: 'twoWays';
  text: string;
  asOne: Settled;
  apart: Settled[];
}

export type Reading = Settled | TwoWays;

/** What the payment did to the balance. */
function changeOf({ action, amount, fee, tax }: Payment): number {
  return (action === 'received' || action === 'deposited' ? amount : -amount) - fee - tax;
}

export const balanceBefore = (payment: Payment): number => payment.balance - changeOf(payment);

/** Some wordings leave out the balance's fraction. */
export const isSameBalance = (one: number, other: number): boolean => Math.abs(one - other) < 1;

export const follows = (later: Payment, earlier: Payment): boolean =>
  isSameBalance(balanceBefore(later), earlier.balance);
