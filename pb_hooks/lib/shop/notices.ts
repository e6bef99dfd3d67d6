import { formatMoney } from '@/domain/core/money';
import { CANCELLED_BY_USER, formatOrderNumber, ORDER_FIELDS, type Status } from '@/domain/shop/order';
import { both, ofMember, optedInTo, queuePush, withPermission } from '../core/push/queue';
import { type Row, recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

const STATUS_WORDS: Partial<Record<Status, string>> = {
  Pending: 'is pending again',
  Shipped: 'is on its way',
  Delivered: 'was delivered',
  Cancelled: 'was cancelled',
};

// What officers are sent names nobody: it shows on a locked screen, and stays on their phone.
function queueNotice(app: core.App, order: Row<'orders'>, isNew: boolean): void {
  const { number, status, total, fee, cancelReason, handover } = valuesOf(order, ORDER_FIELDS);
  if (status === order.original().getString('status')) return;
  const [name, tag, amount] = [`Order ${formatOrderNumber(number)}`, `order ${order.id}`, formatMoney(total + fee)];
  if (isNew || status === CANCELLED_BY_USER) {
    queuePush(app, both(optedInTo('newOrders'), withPermission('orders.manage')), {
      title: isNew ? 'New order received!' : 'A buyer cancelled',
      body: `${name} · ${amount}`,
      path: `/admin/orders?q=${number}`,
      tag: `shop ${tag}`,
    });
  } else {
    const words = status === 'Shipped' && handover === 'collection' ? 'is ready to collect' : STATUS_WORDS[status];
    const buyer = both(optedInTo('orders'), ofMember(order.getString('userId')));
    queuePush(app, buyer, { title: `${name} ${words}`, body: cancelReason || amount, path: '/profile', tag });
  }
}

export function tellOfOrder(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    queueNotice(tx, recordOf(e, 'orders'), e.type === 'create');
    e.next();
  });
}
