import { createdOf, type EntryOf } from '@/data/outbox/entry';
import { useOverlay } from '@/data/outbox/use-overlay';
import { type Stored, useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import type { Refusal } from '@/domain/core/protocol';
import { itemsTotal } from '@/domain/shop/basket';
import { CANCELLED_BY_USER, ORDER_FIELDS } from '@/domain/shop/order';

export interface OwnOrder extends Omit<RecordOf<'orders'>, 'id'> {
  /** The write, while the order is only on this phone: waiting, or refused. */
  unsent?: EntryOf<'order.place'> | undefined;
  /** A cancellation that the store does not show yet. */
  cancelling?: 'waiting' | 'received' | undefined;
  cancelRefusal?: (Refusal & { id: string }) | undefined;
}

function fromWrite(write: EntryOf<'order.place'>): OwnOrder {
  const { lines, paymentMethod, ...details } = write.payload;
  const received = write.state === 'received';
  return {
    ...ORDER_FIELDS,
    ...details,
    writeId: write.id,
    number: (received && write.result?.number) || '',
    paymentMethod: received && !write.result?.byMobileMoney ? 'cash' : paymentMethod === 'mobile' ? 'mobile' : 'cash',
    payment: received ? 'unpaid' : '',
    cartItems: lines,
    total: itemsTotal(lines),
    created: createdOf(write),
    unsent: received ? undefined : write,
  };
}

function cancel(order: OwnOrder, { payload, state }: EntryOf<'order.cancel'>): OwnOrder {
  return payload.order === order.writeId ? { ...order, cancelling: state === 'waiting' ? state : 'received' } : order;
}

/** The member's orders, newest first, with those still in the outbox. */
export function useOwnOrders(): Stored<OwnOrder[]> {
  const { value, pending } = useRecords('orders');
  const stored: OwnOrder[] = value?.items ?? [];
  const { items, refused, ready } = useOverlay(stored, {
    adds: { 'order.place': fromWrite },
    edits: { 'order.cancel': cancel },
  });
  if (!ready || (!value && pending === 'loading')) return { value: undefined, pending: 'loading' };

  const orders = items.map((order): OwnOrder => {
    const last = refused.findLast(({ payload }) => payload.order === order.writeId);
    const triedAgain = order.cancelling || order.status === CANCELLED_BY_USER;
    return last?.refusal && !triedAgain ? { ...order, cancelRefusal: { ...last.refusal, id: last.id } } : order;
  });
  return { value: orders.reverse(), pending };
}
