import { checkPerson, emailProblem, tidyEmail } from '../account/person';
import { type Checked, checked, paragraphs, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { formatPhone } from '../core/phone';
import type { Handover, Line } from './basket';

export const ADMIN_STATUSES = ['Pending', 'Shipped', 'Delivered', 'Cancelled'] as const;
export const CANCELLED_BY_USER = 'cancelled by user';
export type Status = (typeof ADMIN_STATUSES)[number] | typeof CANCELLED_BY_USER;

/** Not yet handed over: the buyer can still cancel. */
export const OPEN_STATUSES: Status[] = ['Pending', 'Shipped'];
export const isOpen = (status: Status): boolean => OPEN_STATUSES.includes(status);
export const isCancelled = (status: Status): boolean => status === 'Cancelled' || status === CANCELLED_BY_USER;

/** What people read. The stored status of an order that waits at the mosque is still Shipped. */
export const statusWords = ({ status, handover }: { status: string; handover: Handover }): string =>
  status === 'Shipped' && handover === 'collection' ? 'Ready to collect' : status;

export type PaymentMethod = 'cash' | 'mobile';
/** Empty for a cancelled order that was never paid. One that is paid in part is `unpaid`. */
export type PaymentState = 'unpaid' | 'paid' | 'refund due' | 'refunded' | '';

export const ONLINE_PAYMENT = 'Online Payment coming soon.';

export const BUYER = { name: '', email: '', phone: '', address: '', note: '' };
export type Buyer = typeof BUYER;

/** What stands on the orders of a member who was deleted. */
export const NO_BUYER: Buyer = { ...BUYER, name: 'Deleted member' };

export interface Step {
  at: string;
  status: Status;
  reason?: string;
}

/** An entry of an order's `auditTrail`, which only officers see. */
export interface AuditEntry {
  at: string;
  by: string;
  what: string;
}

export const ORDER_FIELDS = {
  ...BUYER,
  number: '',
  /** The id of the write that placed it, which is how the buyer's phone knows it. */
  writeId: '',
  status: 'Pending' as Status,
  cancelReason: '',
  handover: 'delivery' as Handover,
  cartItems: [] as Line[],
  /** The items' total, without the fee. */
  total: 0,
  fee: 0,
  /** What the buyer chose. Either kind of order can be paid in cash. */
  paymentMethod: 'cash' as PaymentMethod,
  payment: '' as PaymentState,
  /** What the shop holds for it, after any refund. */
  paid: 0,
  /** What the buyer says they sent, and the treasurer has yet to find. */
  claimed: 0,
  refunded: 0,
  history: [] as Step[],
  created: '',
};

export interface Cash {
  /** What is still owed, for delivered orders too. */
  due: number;
  /** The cash, and the mobile money, that was paid for orders which are not cancelled. */
  collected: number;
  byMobileMoney: number;
  refundsDue: number;
  /** How much of `due` and `collected` is from deleted members' orders, if the officer may not see those. */
  unlisted: number;
  unlistedRefunds: number;
  /** When the newest order arrived. */
  latest: string;
}

export function checkBuyer<Typed extends Buyer & { handover: string }>(typed: Typed): Checked<Typed> {
  const person = checkPerson(typed);
  const delivered = typed.handover !== 'collection';
  const values = {
    ...typed,
    ...person.values,
    email: tidyEmail(typed.email),
    address: delivered ? paragraphs(typed.address) : '',
    note: paragraphs(typed.note),
  };
  const { problems } = checked<Buyer>(values, {
    ...person.problems,
    email: emailProblem(values.email),
    address: delivered ? required('Address', values.address, LIMITS.note) : undefined,
    note: tooLong('The note', values.note, LIMITS.note),
  });
  return { values, problems: problems as Checked<Typed>['problems'] };
}

/** `482 913`: two groups are easier to read over the phone. */
export function formatOrderNumber(number: string): string {
  return `${number.slice(0, 3)} ${number.slice(3)}`;
}

/** The goods left the shop and may have to be fetched back. */
export function cancelledAfterShipping({ status, history }: { status: Status; history: Step[] }): boolean {
  const lastOpen = history.filter((step) => !isCancelled(step.status)).pop();
  return isCancelled(status) && lastOpen !== undefined && lastOpen.status !== 'Pending';
}

/** Promises a phone call, so show it only for an order that the server has received. */
export function nextStep(handover: Handover, phone: string): string {
  const why =
    handover === 'collection' ? 'when it is ready to collect at the mosque' : 'to confirm the address before delivery';
  return `Our staff will phone you on ${formatPhone(phone)} ${why}.`;
}
