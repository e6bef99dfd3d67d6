import * as v from 'valibot';
import { write } from '../core/declare';
import { formatMoney } from '../core/money';
import { optionalText } from '../core/schemas';
import { booked } from '../money/schemas';

const DONE = { take: 'Cash taken', undo: 'Cash undone', refund: 'Refund recorded' };

export const paymentWrites = {
  /**
   * `order` is the id of the write that placed it. `cashSeen` is its `paidInCash` as the officer saw it, so that two of
   * them cannot record the same cash. A refund leaves the account `from`, by default the cash box.
   */
  'order.settle': write({
    payload: v.object({
      order: v.string(),
      action: v.picklist(['take', 'undo', 'refund'], 'Choose take, undo or refund.'),
      amount: v.number(),
      cashSeen: v.optional(v.number(), 0),
      from: optionalText,
    }),
    // With this, a restored server books the cash as the same entry, even before the order is back. `stoodOn` holds
    // the order's earlier payments, which other phones may bring back only later.
    result: v.object({ number: v.string(), day: v.string(), entry: v.string(), stoodOn: booked, seal: v.string() }),
    permission: 'orders.manage',
    words: {
      name: 'An order’s payment',
      subject: ({ payload }) => `${DONE[payload.action]}, ${formatMoney(payload.amount)}`,
      received: ({ payload }) => `${DONE[payload.action]}: ${formatMoney(payload.amount)}`,
      refused: () => 'That was not recorded',
      address: () => '/admin/orders',
    },
  }),
  'shop.mobileMoney': write({
    payload: v.object({ on: v.boolean() }),
    permission: 'money.manage',
    words: {
      name: 'Mobile money at checkout',
      received: ({ payload }) => `Checkout ${payload.on ? 'now offers' : 'no longer offers'} mobile money`,
      refused: () => 'Checkout was not changed',
      address: () => '/admin/money/setup',
    },
  }),
};
