// Keeps an order's payment fields in step with its status and with the book.

import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { isOpen, ORDER_FIELDS } from '@/domain/shop/order';
import { owedOn, paymentStateOf, whyOrderStays } from '@/domain/shop/payment';
import type { Invariant } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { findAll, type Row, recordOf, setValues, valuesOf } from '../core/support/records';
import { noteChange, officerOf, setActor } from './invariants';
import { countPurse, dropClaims, KEPT, orderName, PURSE, type Purse, putCash, undoDeliveryCash } from './purse';

/** A temporary key on the record, never stored. Without it, what was set for the `KEPT` fields is ignored. */
const OURS = '@purse' as never;

const PRICED = { status: ORDER_FIELDS.status, total: 0, fee: 0 };

/** The orders whose own change is being booked. The book's calls back are ignored, since that change saves them. */
const booking = new Set<string>();

export function whileBooking<Result>({ writeId }: Purse, work: () => Result): Result {
  booking.add(writeId);
  try {
    return work();
  } finally {
    booking.delete(writeId);
  }
}

export function savePurse(app: core.App, order: Row<'orders'>, purse: Purse): void {
  setValues(order, readFields(KEPT, purse));
  order.set(OURS, true as never);
  app.save(order);
}

/** Marking a cash order Delivered takes what is owed, unless `onCredit` is set with it. Going back undoes that. */
function followDelivery(app: core.App, order: Row<'orders'>, purse: Purse): void {
  const DELIVERY = { status: ORDER_FIELDS.status, onCredit: false };
  const [now, before] = [valuesOf(order, DELIVERY), valuesOf(order.original(), DELIVERY)];
  const collects = ({ status, onCredit }: typeof now): boolean => status === 'Delivered' && !onCredit;
  if (order.isNew() || (now.status === before.status && now.onCredit === before.onCredit)) return;
  const enteredBy = officerOf(order);
  if (collects(now) && order.getString('paymentMethod') === 'cash') {
    const amount = owedOn({ ...valuesOf(order, PRICED), ...countPurse(app, purse) });
    if (amount === 0) return;
    Object.assign(purse, { deliveryCash: amount, deliveryEntry: putCash(app, purse, { amount, enteredBy }) });
    dropClaims(app, purse);
  } else if (purse.deliveryCash > 0 && (isOpen(now.status) || (now.status === 'Delivered' && now.onCredit))) {
    undoDeliveryCash(app, purse, enteredBy);
  }
}

export const settleOrder: Invariant<'orders'> = (order, app) => {
  const kept = valuesOf(order.getBool(OURS) ? order : order.original(), KEPT);
  const purse = { ...valuesOf(order, PURSE), ...kept };
  whileBooking(purse, () => followDelivery(app, order, purse));
  const money = { ...readFields(KEPT, purse), ...countPurse(app, purse) };
  const now = { ...valuesOf(order, PRICED), ...money };
  setValues(order, { ...money, payment: paymentStateOf(now), onCredit: now.status === 'Delivered' && owedOn(now) > 0 });
};

function followBook(app: core.App, { collection, id }: { collection: string; id: string }): void {
  const [order] = collection === 'orders' && !booking.has(id) ? findAll(app, 'orders', { writeId: id }) : [];
  if (!order) return;
  const [now, before] = [
    countPurse(app, valuesOf(order, PURSE)),
    valuesOf(order, { paid: 0, paidInCash: 0, claimed: 0 }),
  ];
  if (now.paid === before.paid && now.paidInCash === before.paidInCash && now.claimed === before.claimed) return;
  const change = now.paid - before.paid;
  setActor(order, 'the treasurer');
  if (change) noteChange(order, `${change > 0 ? 'Booked' : 'Reversed'} ${formatMoney(Math.abs(change))}`);
  app.save(order);
}

export const orderSeller: NonNullable<ServerPart<'shop'>['seller']> = {
  describe(app, { collection, id }, payer) {
    const [order] = collection === 'orders' ? findAll(app, 'orders', { userId: payer.id, writeId: id }) : [];
    return order && orderName(order.getString('number'));
  },
  paymentChanged: followBook,
  claimChanged: followBook,
};

export function keepPaidOrder(e: core.RecordEvent): void {
  const why = whyOrderStays(valuesOf(recordOf(e, 'orders'), { ...PRICED, paid: 0, claimed: 0, unbooked: 0 }));
  if (why) throw new BadRequestError(why);
  e.next();
}
