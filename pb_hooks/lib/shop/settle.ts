import { amountProblem, formatMoney } from '@/domain/core/money';
import { can } from '@/domain/core/permissions';
import { ACCOUNTS } from '@/domain/money/setup';
import { ORDER_FIELDS } from '@/domain/shop/order';
import { owedOn, refundDueOn } from '@/domain/shop/payment';
import { rightsOf } from '../core/access/rights';
import { findAll, findRecord, valuesOf } from '../core/support/records';
import { actorOf } from '../core/support/requests';
import { todayOf } from '../core/support/settings';
import { isSigned, sign } from '../core/support/signatures';
import { Refused, refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { answer, recover } from '../money/recover';
import { noteChange, setActor } from './invariants';
import { savePurse, whileBooking } from './payments';
import {
  countPurse,
  dropClaims,
  entriesOf,
  giveBack,
  nameBuyer,
  orderName,
  PURSE,
  type Purse,
  putCash,
  undoCash,
} from './purse';

type Context = WriteContext<'order.settle'>;
type Earlier = NonNullable<Context['earlier']>['result'];

const NOTES = { take: 'Took in cash', undo: 'Undid cash of', refund: 'Refunded' };

const factsOf = ({ id, payload }: Context, { number, day, entry }: Omit<Earlier, 'seal' | 'stoodOn'>): unknown[] => [
  'order.settle',
  id,
  payload,
  number,
  day,
  entry,
];

/** Returns the id of the entry for cash that was taken. */
function apply(context: Context, purse: Purse, order: typeof ORDER_FIELDS | undefined, earlier?: Earlier): string {
  const { app, member, payload } = context;
  const { action, amount, cashSeen } = payload;
  const { paid, paidInCash } = countPurse(app, purse);
  const refuse = (what: string): never => {
    throw new Refused({ code: 'changed', message: `${orderName(purse.number)} ${what} Look at it again.` });
  };
  if (action === 'refund') {
    const from = payload.from || ACCOUNTS.cash;
    refuseProblems({ from: findRecord(app, 'bookAccounts', from) ? undefined : 'Choose an account of the book.' });
    const due = order ? refundDueOn(order) : 0;
    // A restore can have lost the cancellation or the order, but the money did go back.
    if (amount !== due && !(earlier && (order ? amount === paid : amount <= paid)))
      refuse(due ? `has a refund of ${formatMoney(due)} due.` : 'has no refund due.');
    giveBack(app, purse, { amount, from, enteredBy: member.id });
    return '';
  }

  if (paidInCash !== (action === 'undo' ? amount : cashSeen))
    refuse(paidInCash ? `has ${formatMoney(paidInCash)} in cash recorded already.` : 'has no cash recorded now.');
  if (action === 'undo') {
    if (purse.refunded > 0 && paid !== paidInCash)
      refuse('has had a refund, so ask the treasurer to reverse its entry.');
    undoCash(app, purse, member.id);
    return '';
  }
  // Mobile money or a cancellation may have come first. The cash was taken all the same, and shows as a refund due.
  const most = order ? order.total + order.fee - paidInCash : amount;
  if (amount > most) refuseProblems({ amount: `At most ${formatMoney(Math.max(0, most))} can be owed on this order.` });
  const entry = putCash(app, purse, { amount, enteredBy: member.id, earlier });
  if (order && amount >= owedOn(order)) dropClaims(app, purse);
  return entry;
}

export const settlePayment: WriteHandler<'order.settle'> = (context) => {
  const { app, id, member, payload } = context;
  refuseProblems({ amount: amountProblem('Amount', payload.amount, 1) });
  const before = context.earlier?.result;
  const earlier = before && isSigned(app, factsOf(context, before), before.seal) ? before : undefined;
  if (earlier && findRecord(app, 'bookEntries', earlier.entry)) return earlier;
  recover({ app, id, earlier: earlier && { result: earlier.stoodOn } });

  const [row] = findAll(app, 'orders', { writeId: payload.order });
  const isSeen = row && (row.getString('userId') || can(rightsOf(member), 'orders.oversee'));
  // After a restore, the buyer's phone can bring the order back later. It then finds its money in the book.
  const mayGoAhead = earlier && (payload.action !== 'take' || earlier.entry);
  if (!isSeen && !mayGoAhead) throw new Refused({ code: 'gone', message: 'The shop does not have that order.' });

  const purse = row ? valuesOf(row, PURSE) : { ...PURSE, writeId: payload.order, number: earlier?.number ?? '' };
  if (earlier && purse.userId) nameBuyer(app, purse);
  const payments = entriesOf(app, purse).map((payment) => payment.id);
  const stoodOn = answer({ app, id, earlier: undefined }, false, payments);
  const entry = whileBooking(purse, () => apply(context, purse, row && valuesOf(row, ORDER_FIELDS), earlier));
  if (row) {
    setActor(row, actorOf({ auth: member as never }));
    noteChange(row, `${NOTES[payload.action]} ${formatMoney(payload.amount)}`);
    savePurse(app, row, purse);
  }
  const result = { number: purse.number, day: earlier?.day ?? todayOf(app), entry };
  return { ...result, stoodOn, seal: sign(app, factsOf(context, result)) };
};
