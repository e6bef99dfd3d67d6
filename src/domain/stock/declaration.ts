import { kind, permission, write } from '../core/declare';
import { formatMoney } from '../core/money';
import { anyOf, holding } from '../core/rules';
import { itemsTotal } from '../shop/basket';
import { stamp } from '../shop/stamp';
import { MOVE, SALE, saleReceipt, saleRequest, stockRequest, undoRequest } from './records';

export const permissions = { 'stall.sell': permission('Shop', 'Sell at the stall, and give refunds there') };

export const collections = {
  stockMoves: kind({
    audience: { permission: 'products.manage' },
    // Phones get only deliveries and recounts, to tell which of their own the counts already hold.
    onlyIf: 'byHand',
    fields: { ...MOVE, keptUntil: '' },
    serverFields: { byHand: false, by: '', warned: '' },
    sort: ({ at }) => at,
    lastDay: 'keptUntil',
    watchedByOfficers: true,
    sendsNotices: true,
    rules: { read: holding('products.manage') },
  }),
  stallSales: kind({
    audience: { permission: 'stall.sell' },
    fields: { ...SALE, keptUntil: '' },
    sort: ({ at }) => at,
    lastDay: 'keptUntil',
    rules: { read: anyOf(holding('stall.sell'), holding('money.manage')) },
  }),
};

const wordsOf = (name: string, address: string) => ({
  name,
  received: () => `${name} recorded`,
  refused: () => `${name} not recorded`,
  address: () => address,
});

const ofStock = { payload: stockRequest, result: stamp, permission: 'products.manage' } as const;
const atStall = { result: saleReceipt, permission: 'stall.sell', quiet: true } as const;

export const writes = {
  'stock.deliver': write({ ...ofStock, words: wordsOf('Delivery', '/admin/stock') }),
  /** Only of the sizes that it names. */
  'stock.recount': write({ ...ofStock, words: wordsOf('Recount', '/admin/stock') }),
  /** The sale gets the write's id. */
  'stall.sell': write({
    ...atStall,
    payload: saleRequest,
    words: { ...wordsOf('Sale', '/admin/stall'), subject: ({ payload }) => formatMoney(itemsTotal(payload.lines)) },
  }),
  'stall.undo': write({ ...atStall, payload: undoRequest, words: wordsOf('Refund', '/admin/stall') }),
};
