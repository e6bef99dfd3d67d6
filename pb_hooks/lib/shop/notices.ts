import { formatMoney } from '@/domain/core/money';
import { CANCELLED_BY_USER, formatOrderNumber, isOpen, ORDER_FIELDS, type Status } from '@/domain/shop/order';
import { owedOn, refundDueOn } from '@/domain/shop/payment';
import { queueMail } from '../core/mail/queue';
import { isVerifiedAddress } from '../core/mail/verified-address';
import { both, ofMember, optedInTo, queuePush, withPermission } from '../core/push/queue';
import { findRecord, type Row, recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

const STATUS_WORDS: Partial<Record<Status, string>> = {
  Pending: 'is pending again',
  Shipped: 'is on its way',
  Delivered: 'was delivered',
  Cancelled: 'was cancelled',
};

/** What a notice says about payment. Empty in the usual cases: open and unpaid, or closed and settled. */
function moneyWords(order: typeof ORDER_FIELDS): string {
  if (refundDueOn(order) > 0) return `Refund due: ${formatMoney(refundDueOn(order))}`;
  if (isOpen(order.status) ? order.paid === 0 : owedOn(order) === 0) return '';
  return owedOn(order) > 0 ? `${formatMoney(owedOn(order))} left to pay` : 'Paid';
}

// What officers are sent names nobody: it shows on a locked screen, and stays on their phone.
function queueNotice(app: core.App, order: Row<'orders'>, isNew: boolean): void {
  const values = valuesOf(order, ORDER_FIELDS);
  const { number, status, total, fee, cancelReason, handover } = values;
  if (status === order.original().getString('status')) return;
  const [name, tag, amount] = [`Order ${formatOrderNumber(number)}`, `order ${order.id}`, formatMoney(total + fee)];
  if (isNew || status === CANCELLED_BY_USER) {
    queuePush(app, both(optedInTo('newOrders'), withPermission('orders.manage')), {
      title: isNew ? 'New order received!' : 'A buyer cancelled',
      body: `${name} · ${amount}${refundDueOn(values) ? ' · refund due' : ''}`,
      path: `/admin/orders?q=${number}`,
      tag: `shop ${tag}`,
    });
  } else {
    const words = status === 'Shipped' && handover === 'collection' ? 'is ready to collect' : STATUS_WORDS[status];
    const buyer = both(optedInTo('orders'), ofMember(order.getString('userId')));
    queuePush(app, buyer, {
      title: `${name} ${words}`,
      body: [cancelReason, moneyWords(values)].filter(Boolean).join(' · ') || amount,
      path: '/profile',
      tag,
    });
  }
}

export function tellOfOrder(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    queueNotice(tx, recordOf(e, 'orders'), e.type === 'create');
    e.next();
  });
}

/** Tells a buyer who is still waiting. The mail quotes nothing that they typed, so it may go to any address. */
function queueRemoval(app: core.App, order: Row<'orders'>): void {
  const { number, status, email } = valuesOf(order, ORDER_FIELDS);
  const buyer = findRecord(app, 'users', order.getString('userId'));
  if (!buyer || !isOpen(status)) return;
  const title = `Order ${formatOrderNumber(number)} was cancelled`;
  const body = 'The shop has removed it. It will not come, and you owe nothing.';
  const path = '/profile';
  queuePush(app, both(optedInTo('orders'), ofMember(buyer.id)), { title, body, path, tag: `order ${order.id}` });
  const letter = {
    subject: title,
    paragraphs: [`${title}.`, body],
    action: { label: 'See your orders', path },
    footnote: 'You get this because the order was placed with your email.',
  };
  queueMail(app, email, letter, { lane: isVerifiedAddress(buyer, email) ? 'notice' : 'unproved' });
}

export function tellOfRemoval(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    queueRemoval(tx, recordOf(e, 'orders'));
    e.next();
  });
}
