import { readFields } from '@/domain/core/fields';
import { type Basket, itemsTotal, linesProblem, reviewBasket } from '@/domain/shop/basket';
import { BUYER, type Buyer, checkBuyer, type PaymentMethod } from '@/domain/shop/order';
import type { OrderReceipt } from '@/domain/shop/order-request';
import { laneIsClear, queueMail } from '../core/mail/queue';
import { isVerifiedAddress } from '../core/mail/verified-address';
import { countAll, findRecord, newRecord, type Row, valuesOf } from '../core/support/records';
import { readSettings, todayOf } from '../core/support/settings';
import { isSigned, sign } from '../core/support/signatures';
import { Refused, refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { setHappenedAt } from '../stock/orders';
import { stampFor } from '../stock/stamp';
import { confirmationLetter } from './confirmation';
import { setActor } from './invariants';
import { nameBuyer } from './purse';

/** Prices the basket, and refuses it if anything differs from what the member saw. */
function sell(app: core.App, seen: Basket): Basket {
  const product = (id: string) => {
    const record = findRecord(app, 'products', id);
    const fields = { name: '', price: 0, sizes: [] as string[], inStock: false, stock: {}, closesOn: '' };
    return record ? valuesOf(record, fields) : undefined;
  };
  const review = reviewBasket(seen, { ...readSettings(app), product, today: todayOf(app) });
  if (review.changes.length > 0) throw new Refused({ code: 'changed', message: review.changes.join(' '), review });
  return review.offer;
}

/** Order numbers are random: after a restore, a counter would give out the same numbers again. */
function freeNumber(app: core.App, wanted: string | undefined): string {
  // Six digits, and one more after every ten collisions.
  const draw = (tries: number): string =>
    $security.randomStringWithAlphabet(1, '123456789') +
    $security.randomStringWithAlphabet(5 + Math.floor(tries / 10), '0123456789');
  for (let tries = 0, number = wanted ?? draw(0); ; number = draw(++tries)) {
    if (countAll(app, 'orders', { number }) === 0) return number;
  }
}

/** The receipt that this order got before a restore, if it is one that we signed. */
function earlierReceipt({ app, id, member, earlier }: WriteContext<'order.place'>): OrderReceipt | undefined {
  if (!earlier) return undefined;
  const { result, signedFor: buyer } = earlier;
  if (!isSigned(app, [buyer, id, result.number, result.sold], result.seal)) return undefined;
  // Otherwise a lost account's signed receipt could be replayed, at its old prices, from each new account.
  if (buyer !== member.id && countAll(app, 'orders', { writeId: id }) > 0) {
    throw new Refused({ code: 'recovered', message: 'The shop has this order already, under another account.' });
  }
  return result;
}

/** Returns whether the confirmation is on its way, with nothing known to hold it up. */
function mailConfirmation(
  app: core.App,
  member: Row<'users'>,
  number: string,
  buyer: Buyer,
  sold: Basket,
  method: PaymentMethod,
): boolean {
  const proved = isVerifiedAddress(member, buyer.email);
  const lane = proved ? 'notice' : 'unproved';
  const letter = confirmationLetter(number, sold, method, proved ? buyer : undefined);
  return queueMail(app, buyer.email, letter, { lane }) && laneIsClear(app, lane);
}

export const placeOrder: WriteHandler<'order.place'> = (context) => {
  const { app, id, member, payload } = context;
  const { values: request, problems } = checkBuyer(payload);
  refuseProblems({ lines: linesProblem(request.lines), ...problems });
  const recovered = earlierReceipt(context);
  // Payments name their order by this id, so with two orders one payment would pay for both.
  if (countAll(app, 'orders', { writeId: id }) > 0)
    throw new Refused({ code: 'invalid', message: 'This id is taken.' });
  // Nobody pays before the order is accepted. So one that was made before mobile money was switched off stands, for cash.
  const isOffered = recovered ? recovered.byMobileMoney : readSettings(app).mobileMoneyOrders;
  const paymentMethod = isOffered ? request.paymentMethod : 'cash';
  const sold = recovered?.sold ?? sell(app, request);
  const number = freeNumber(app, recovered?.number);
  const buyer = readFields(BUYER, request);

  const order = newRecord(app, 'orders', {
    ...buyer,
    number,
    writeId: id,
    userId: member.id,
    status: 'Pending',
    paymentMethod,
    handover: sold.handover,
    cartItems: sold.lines,
    total: itemsTotal(sold.lines),
    fee: sold.fee,
    recovered: Boolean(recovered),
  });
  setActor(order, 'buyer');
  const stamp = stampFor(app, id, recovered?.stamp);
  setHappenedAt(order, stamp.at);
  app.save(order);
  nameBuyer(app, { writeId: id, userId: member.id });
  // A recovered order had its confirmation before the restore.
  const mailed = !recovered && mailConfirmation(app, member, number, buyer, sold, paymentMethod);
  const method = paymentMethod === 'mobile' && { byMobileMoney: true };
  return { number, sold, mailed, stamp, ...method, seal: sign(app, [member.id, id, number, sold]) };
};
