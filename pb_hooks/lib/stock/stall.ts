// A sale has happened by the time that the server hears of it. So what has changed meanwhile is flagged, never refused.
import { addDays } from '@/domain/core/calendar';
import { oneLine } from '@/domain/core/checks';
import { isId } from '@/domain/core/ids';
import { formatMoney } from '@/domain/core/money';
import type { Writes } from '@/domain/core/writes';
import { itemsTotal, type Line } from '@/domain/shop/basket';
import { hasSize } from '@/domain/shop/product';
import { SALE } from '@/domain/stock/records';
import { saleProblem } from '@/domain/stock/sale';
import { findRecord, newRecord, type Row, setValues, valuesOf } from '../core/support/records';
import { formatInZone, readSettings } from '../core/support/settings';
import { refuseProblems, type WriteContext, type WriteHandler } from '../core/writes/handler';
import { DAYS_ON_PHONES, moveStock } from './moves';
import { bookSale } from './sale-money';
import { believableTime, stampFor } from './stamp';

const dayOf = (app: core.App, at: string): string =>
  formatInZone(Date.parse(at), readSettings(app).timeZone, '2006-01-02');

function flagsFor(app: core.App, { productId, name, size, price }: Line, left = 0): string[] {
  const row = findRecord(app, 'products', productId);
  if (!row) return [`${name} had been deleted.`];
  const product = valuesOf(row, { price: 0, sizes: [] as string[] });
  return [
    left < 0 ? `${name} (${size}) went below zero.` : '',
    hasSize(product.sizes, size) ? '' : `${name} no longer had size ${size}.`,
    product.price === price ? '' : `${name} cost ${formatMoney(product.price)} by then.`,
  ].filter(Boolean);
}

function findOrMake(app: core.App, id: string, sold: Writes['stall.sell']['payload'], by: string): Row<'stallSales'> {
  const held = findRecord(app, 'stallSales', id);
  if (held) return held;
  const { method, at } = sold;
  const lines = sold.lines.map((line) => ({ ...line, name: oneLine(line.name), size: oneLine(line.size) }));
  refuseProblems({ lines: saleProblem(lines), sale: isId(id) ? undefined : 'Name the sale by its id.' });
  const flags = lines.flatMap((line) => {
    const taken = { product: line.productId, size: line.size, quantity: -line.quantity };
    return flagsFor(app, line, moveStock(app, { ...taken, type: 'sale', at, cause: id, by }));
  });
  const made = { id, lines, method, at, day: dayOf(app, at), total: itemsTotal(lines), seller: by };
  return newRecord(app, 'stallSales', { ...SALE, ...made, flags: Array.from(new Set(flags)) });
}

function saveAndBook(
  { app, earlier }: WriteContext<'stall.sell' | 'stall.undo'>,
  sale: Row<'stallSales'>,
  stamp: { at: string; seal: string },
) {
  // What an earlier write left out of the book stays out.
  const stored = findRecord(app, 'stallSales', sale.id);
  const settled = stored ? { booked: false, ...(stored.getString('state') !== 'sold' && { paidOut: false }) } : {};
  sale.set('keptUntil', addDays(new Date().toISOString(), DAYS_ON_PHONES));
  app.save(sale);
  return { ...stamp, ...bookSale(app, sale, earlier?.result.seal === stamp.seal ? earlier.result : settled) };
}

export const sell: WriteHandler<'stall.sell'> = (context) => {
  const { app, id, member, payload, earlier } = context;
  const stamp = stampFor(app, id, earlier?.result, payload.at);
  const sale = findOrMake(app, payload.sale || id, { ...payload, at: stamp.at }, member.id);
  // After a restore, somebody else's refund can have brought the sale back first.
  if (earlier?.result.seal === stamp.seal) sale.set('seller', member.id);
  return saveAndBook(context, sale, stamp);
};

export const undoSale: WriteHandler<'stall.undo'> = (context) => {
  const { app, id, member, payload, earlier } = context;
  const stamp = stampFor(app, id, earlier?.result, payload.at);
  const sale = findOrMake(app, payload.sale.id, { ...payload.sale, at: believableTime(payload.sale.at) }, member.id);
  const { state, lines, at: soldAt } = valuesOf(sale, SALE);
  if (state === 'sold') {
    // A mistake's goods never left, so a recount since the sale has seen them.
    const at = payload.refund && stamp.at > soldAt ? stamp.at : soldAt;
    const about = { at, cause: sale.id, by: member.id, note: payload.refund ? 'Refund at the stall' : 'Sale undone' };
    for (const { productId: product, size, quantity } of lines)
      moveStock(app, { ...about, product, size, quantity, type: 'return' });
    setValues(sale, {
      state: payload.refund ? 'refunded' : 'undone',
      undoneOn: dayOf(app, stamp.at),
      undoneBy: member.id,
    });
  }
  return saveAndBook(context, sale, stamp);
};
