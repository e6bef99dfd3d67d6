// An order holds stock until it is cancelled. What it holds is the sum of its own movements, so it gives back exactly
// what it took, once, whatever has become of the product's sizes.
import { isCounted, leftOf, onlyLeft } from '@/domain/shop/availability';
import type { Line } from '@/domain/shop/basket';
import { CANCELLED_BY_USER, formatOrderNumber, isOpen } from '@/domain/shop/order';
import { MEMBERS } from '../core/records/delete-in-bulk';
import { findRecord, type Row, recordOf, rejectProblems, valuesOf } from '../core/support/records';
import { inTransaction, select, selectText } from '../core/support/sql';
import { moveStock, stockOf } from './moves';

/** A temporary key on the record, never stored. */
const HAPPENED_AT = '@happenedAt' as never;

/** For an order or a cancellation that may be coming back after a restore. Otherwise it happens now. */
export function setHappenedAt(order: Row<'orders'>, at: string): void {
  order.set(HAPPENED_AT, at as never);
}

const isCancelled = (order: Row<'orders'>): boolean =>
  ['Cancelled', CANCELLED_BY_USER].includes(order.getString('status'));
const linesOf = (order: Row<'orders'>): Line[] => valuesOf(order, { cartItems: [] as Line[] }).cartItems;

const causeOf = (order: Row<'orders'>) => ({
  cause: order.id,
  note: `Order ${formatOrderNumber(order.getString('number'))}`,
  at: (order.getString(HAPPENED_AT) as string) || new Date().toISOString(),
});

function take(app: core.App, order: Row<'orders'>, lines = linesOf(order), cause = causeOf(order)): void {
  const sql =
    "SELECT EXISTS (SELECT 1 FROM stockMoves WHERE product = {:product} AND type = 'recount' AND at <= {:at})";
  for (const { productId: product, size, quantity } of lines) {
    const row = findRecord(app, 'products', product);
    const wasCounted = row && isCounted(stockOf(row)) && selectText(app, sql, { product, at: cause.at }) === '1';
    if (wasCounted) moveStock(app, { ...cause, product, size, type: 'order', quantity: -quantity });
  }
}

function giveBack(app: core.App, order: Row<'orders'>): void {
  const sql = `SELECT product, size, -SUM(quantity) AS quantity FROM stockMoves WHERE cause = {:id}
    GROUP BY product, size COLLATE NOCASE HAVING SUM(quantity) < 0`;
  for (const { product, size, quantity } of select(app, { product: '', size: '', quantity: 0 }, sql, { id: order.id }))
    moveStock(app, { ...causeOf(order), product, size, quantity, type: 'return' });
}

/** For reopening a cancelled order, whose goods may have been sold since. Going straight to Delivered skips this. */
function refuseIfTooFew(app: core.App, order: Row<'orders'>): void {
  for (const { productId, name, size, quantity } of linesOf(order)) {
    const product = findRecord(app, 'products', productId);
    const left = leftOf({ stock: product ? stockOf(product) : {} }, size);
    if (left < quantity)
      rejectProblems({
        status: `${onlyLeft(left, name, size)} Record a delivery or a recount, then reopen the order.`,
      });
  }
}

export function followOrder(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    const order = recordOf(e, 'orders');
    const stored = findRecord(tx, 'orders', order.id);
    const held = stored !== null && !isCancelled(stored);
    e.next();
    // Read again: a save writes only the fields that it changed, so `order` may have a stale status.
    const saved = findRecord(tx, 'orders', order.id);
    const holds = saved ? !isCancelled(saved) : stored?.getString('status') === 'Delivered';
    if (held && !holds) giveBack(tx, order);
    if (held || !holds) return;
    if (stored && isOpen(order.getString('status'))) refuseIfTooFew(tx, order);
    take(tx, order);
  });
}

/** When the first count reaches the server late, the orders that were placed meanwhile take their stock then. */
export function takeForOrdersSince(app: core.App, product: string, at: string): void {
  const sql = `SELECT id FROM orders WHERE created >= {:since} AND instr(cartItems, {:product})
    AND NOT EXISTS (SELECT 1 FROM stockMoves WHERE cause = orders.id AND product = {:product})`;
  for (const { id } of select(app, { id: '' }, sql, { product, since: at.replace('T', ' ') })) {
    const order = findRecord(app, 'orders', id);
    if (!order || isCancelled(order)) continue;
    const lines = linesOf(order).filter(({ productId }) => productId === product);
    take(app, order, lines, { ...causeOf(order), at: order.getString('created').replace(' ', 'T') });
  }
}

/** Wraps the bulk deletion of members, which cancels their orders in SQL and so runs no hook. */
export const returningStock =
  (forget: (app: core.App, members: string[]) => string[]) =>
  (app: core.App, members: string[]): string[] => {
    const sql = `SELECT id FROM orders WHERE userId IN ${MEMBERS} AND EXISTS (SELECT 1 FROM stockMoves WHERE cause = orders.id)`;
    const holders = select(app, { id: '' }, sql, { members: JSON.stringify(members) });
    const emails = forget(app, members);
    for (const { id } of holders) {
      const order = findRecord(app, 'orders', id);
      if (order && isCancelled(order)) giveBack(app, order);
    }
    return emails;
  };
