import { formatMoney } from '../core/money';
import { isOpen, type ORDER_FIELDS } from './order';

type Order = Pick<typeof ORDER_FIELDS, 'number' | 'status'>;

/** What an officer is told before deleting an order. */
export function lossOfOrder(order: Order & { total: number; fee: number; paid: number; userId: string }): string {
  const amount = formatMoney(order.total + order.fee);
  if (order.status === 'Delivered')
    return `Cash ${order.paid === 0 ? 'due' : 'collected'} and the month’s sales fall by ${amount}, and its history goes.`;
  if (!isOpen(order.status)) return 'Its history goes too. No cash total changes.';
  const buyer = order.userId
    ? ' The buyer is told that it is cancelled. To give a reason, set its status to Cancelled instead.'
    : '';
  return `Cash due falls by ${amount}, and its history goes.${buyer}`;
}

/** Order numbers: those that a member is waiting for, and those that vanished while they waited. */
export const AWAITED = { open: [] as string[], vanished: [] as string[] };

/** Compares the member's orders with what was open at the last look. One that a restore lost may come back. */
export function trackOrders({ open, vanished }: typeof AWAITED, orders: Order[]): typeof AWAITED {
  return {
    open: orders.filter(({ status }) => isOpen(status)).map(({ number }) => number),
    vanished: [...vanished, ...open].filter((number) => !orders.some((order) => order.number === number)),
  };
}
