// Whether an order is paid is apart from whether it is delivered.
import { formatMoney } from '../core/money';
import { isCancelled, type ORDER_FIELDS, type PaymentState } from './order';

type Priced = Pick<typeof ORDER_FIELDS, 'status' | 'total' | 'fee' | 'paid'>;

const priceOf = ({ status, total, fee }: Priced): number => (isCancelled(status) ? 0 : total + fee);

export const owedOn = (order: Priced): number => Math.max(0, priceOf(order) - order.paid);

/** All that was paid for a cancelled order, or what was paid too much for another. */
export const refundDueOn = (order: Priced): number => Math.max(0, order.paid - priceOf(order));

export function paymentStateOf(order: Priced & { refunded: number }): PaymentState {
  if (refundDueOn(order) > 0) return 'refund due';
  if (isCancelled(order.status)) return order.refunded > 0 ? 'refunded' : '';
  return owedOn(order) > 0 ? 'unpaid' : 'paid';
}

/** Why the order cannot be deleted, if that is so. A delivery from before the book began is in no account. */
export function whyOrderStays(order: Priced & { claimed: number; unbooked: number }): string | undefined {
  const { status, paid, claimed, unbooked } = order;
  if (refundDueOn(order) > 0) return `Record its refund of ${formatMoney(refundDueOn(order))} before you delete it.`;
  if (paid > 0 && (status !== 'Delivered' || paid !== unbooked))
    return `${formatMoney(paid)} was paid for it. To delete it, first cancel it and record the refund.`;
  return claimed > 0 ? 'The buyer says that they paid. The treasurer must first match or dismiss that.' : undefined;
}
