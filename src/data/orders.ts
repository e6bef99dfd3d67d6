import type { RecordOf } from '@/domain/core/kinds';
import type { Refusal } from '@/domain/core/protocol';
import { itemsTotal } from '@/domain/shop/basket';
import { ORDER_FIELDS } from '@/domain/shop/order';
import { type EntryOf, overlays } from './outbox/entry';
import { useOutbox, useWrites } from './outbox/use-outbox';
import { type Stored, useRecords } from './store/use-records';

export interface OwnOrder extends Omit<RecordOf<'orders'>, 'id'> {
  /** The write, while the order is only on this phone: waiting, or refused. */
  unsent?: EntryOf<'order.place'> | undefined;
  /** A cancellation that the store does not show yet. */
  cancelling?: 'waiting' | 'received' | undefined;
  cancelRefusal?: (Refusal & { id: string }) | undefined;
}

function fromWrite(write: EntryOf<'order.place'>): OwnOrder {
  const { lines, paymentMethod: _, ...details } = write.payload;
  const received = write.state === 'received';
  return {
    ...ORDER_FIELDS,
    ...details,
    writeId: write.id,
    number: (received && write.result?.number) || '',
    cartItems: lines,
    total: itemsTotal(lines),
    created: new Date(write.createdAt).toISOString(),
    unsent: received ? undefined : write,
  };
}

/** The member's orders, newest first: those in the store, with what is still in the outbox laid over them. */
export function useOwnOrders(): Stored<OwnOrder[]> {
  const { value, pending } = useRecords('orders', { reversed: true });
  const [placed, cancels] = [useWrites('order.place'), useWrites('order.cancel')];
  const ready = useOutbox((outbox) => outbox.ready);
  if (!ready || (!value && pending === 'loading')) return { value: undefined, pending: 'loading' };

  const stored = value?.items ?? [];
  // An order whose reply was lost can be in the store while its write still waits.
  const onTheWay = placed.filter(
    ({ id, state }) => state !== 'landed' && !stored.some(({ writeId }) => writeId === id),
  );
  const orders = [...onTheWay.map(fromWrite).reverse(), ...stored].map((order): OwnOrder => {
    const cancel = cancels.findLast(({ payload }) => payload.order === order.writeId);
    return {
      ...order,
      cancelling: cancel && overlays(cancel) ? (cancel.state as 'waiting' | 'received') : undefined,
      cancelRefusal: cancel?.state === 'refused' && cancel.refusal ? { ...cancel.refusal, id: cancel.id } : undefined,
    };
  });
  return { value: orders, pending };
}
