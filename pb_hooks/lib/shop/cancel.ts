import { isId } from '@/domain/core/ids';
import { CANCELLED_BY_USER, formatOrderNumber, isOpen } from '@/domain/shop/order';
import { findAll } from '../core/support/records';
import { Refused, type WriteHandler } from '../core/writes/handler';
import { storeReceipt } from '../core/writes/receipts';
import { setHappenedAt } from '../stock/orders';
import { stampFor } from '../stock/stamp';
import { setActor } from './invariants';

export const cancelOrder: WriteHandler<'order.cancel'> = ({ app, id, member, payload, earlier }) => {
  const { order: writeId } = payload;
  if (!isId(writeId) || writeId === id) throw new Refused({ code: 'invalid', message: 'Name the order to cancel.' });

  const [order] = findAll(app, 'orders', { userId: member.id, writeId });
  if (!order) {
    // The order has not arrived yet. Store a refusal under its write id, so that it is refused if it does.
    const refusal = { code: 'cancelled', message: 'You cancelled this order before it arrived.' };
    storeReceipt(app, member.id, writeId, { outcome: 'refused', refusal });
    return null;
  }

  const status = order.getString('status');
  if (status === 'Delivered') {
    const message = `Order ${formatOrderNumber(order.getString('number'))} was already delivered, so it could not be cancelled.`;
    throw new Refused({ code: 'delivered', message });
  }
  if (!isOpen(status)) return null;
  const stamp = stampFor(app, id, earlier?.result);
  order.set('status', CANCELLED_BY_USER);
  setActor(order, 'buyer');
  setHappenedAt(order, stamp.at);
  app.save(order);
  return stamp;
};
