// The one way to change a product's `stock`. A size's count is its latest recount, plus all that has happened since. That
// goes by when things happened, not by when they arrived, so phones can come in any order.
import { addDays } from '@/domain/core/calendar';
import { countedAs, countOf, FEW, isCounted, type Stock } from '@/domain/shop/availability';
import { hasSize } from '@/domain/shop/product';
import { withCount } from '@/domain/stock/counts';
import type { Move } from '@/domain/stock/records';
import { findRecord, newRecord, type Row, valuesOf } from '../core/support/records';
import { execute, select } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { warnIfLow } from './warn';

/** After this long a movement or a sale is history, which a new phone does not download. */
export const DAYS_ON_PHONES = 30;

type Happened = Pick<Move, 'product' | 'size' | 'type' | 'quantity' | 'at'> &
  Partial<Pick<Move, 'cause' | 'note'> & { by: string }>;

export const stockOf = (product: Row<'products'>): Stock => valuesOf(product, { stock: {} }).stock;

/** The net quantity that has moved since `at`, or undefined if the size has been recounted since. */
function movedSince(app: core.App, { product, size, type, at }: Happened): number | undefined {
  const sql = `SELECT size, type IN ('recount', 'stop') AS resets, SUM(quantity) AS quantity FROM stockMoves
    WHERE product = {:product} AND ((type IN ('recount', 'stop') AND at > {:at})
      ${type === 'recount' ? "OR (type NOT IN ('recount', 'stop') AND at >= {:at})" : ''}) GROUP BY 1, 2`;
  const rows = select(app, { size: '', resets: 0, quantity: 0 }, sql, { product, at }).filter((row) =>
    hasSize([row.size], size),
  );
  return rows.some(({ resets }) => resets) ? undefined : rows.reduce((sum, { quantity }) => sum + quantity, 0);
}

function stockAfter(app: core.App, stock: Stock, move: Happened): Stock {
  const { size, type, quantity } = move;
  if (type === 'stop') return Object.fromEntries(Object.entries(stock).filter(([known]) => known !== size));
  const since = isCounted(stock) || type === 'recount' ? movedSince(app, move) : undefined;
  if (since === undefined) return stock;
  return withCount(stock, size, quantity + (type === 'recount' ? since : countOf(stock, size)));
}

/** In SQL, so that `updated` stays, and a sale is no conflict for someone who is editing the product. */
function saveStock(app: core.App, id: string, stock: Stock, membersSeeIt: boolean): void {
  const sql = "UPDATE products SET stock = NULLIF({:json}, ''), stockAsRead = {:json} WHERE id = {:id}";
  execute(app, sql, { id, json: isCounted(stock) ? JSON.stringify(stock) : '' });
  logChange(app, 'products', id);
  // Members see a count only when it is low, so for any other change only sellers' phones are told to pull.
  signal(app, membersSeeIt ? 'members' : 'permission:stall.sell');
}

/** Records a movement, and returns the count if it changed that. A product that is gone has no movements. */
export function moveStock(app: core.App, move: Happened): number | undefined {
  const product = findRecord(app, 'products', move.product);
  if (!product) return undefined;
  const before = stockOf(product);
  const after = stockAfter(app, before, move);
  const [was, left] = [countOf(before, move.size), countOf(after, move.size)];
  if (after !== before) saveStock(app, product.id, after, Math.min(was, left) <= FEW);
  const size = countedAs(before, move.size);
  const isTaken = left < was && (move.type === 'order' || move.type === 'sale');
  app.save(
    newRecord(app, 'stockMoves', {
      ...move,
      size,
      left,
      change: left - was,
      byHand: move.type === 'delivery' || move.type === 'recount',
      warned: isTaken ? warnIfLow(app, product, size, left) : '',
      keptUntil: addDays(new Date().toISOString(), DAYS_ON_PHONES),
    }),
  );
  return left === was ? undefined : left;
}
