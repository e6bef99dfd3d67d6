// A product's `stock` as the API and the dashboard set it. Each size that the editor changed is recorded as a recount.
import { isObject } from '@/domain/core/fields';
import { countOf, isCounted, type Stock } from '@/domain/shop/availability';
import { hasSize } from '@/domain/shop/product';
import { type Count, countsProblem } from '@/domain/stock/counts';
import { findRecord, present, type Row, recordOf, rejectProblems, valuesOf } from '../core/support/records';
import { parseObject } from '../core/support/requests';
import { canonical } from '../core/support/signatures';
import { inTransaction } from '../core/support/sql';
import { moveStock, stockOf } from './moves';

/** A temporary key on the record, never stored. */
const EDITOR = '@editor' as never;

export function noteEditor(e: core.RecordRequestEvent): void {
  recordOf(e, 'products').set(EDITOR, (e.auth?.id ?? '') as never);
  e.next();
}

/**
 * The dashboard sends every field back, `stockAsRead` among them. So a count that is merely stale can be told from one
 * that was typed.
 */
function editOf(product: Row<'products'>): { counts: Count[]; removed: string[] } {
  const wanted = stockOf(product);
  if (canonical(wanted) === canonical(stockOf(product.original()))) return { counts: [], removed: [] };
  const read = product.isNew() ? {} : parseObject(product.getString('stockAsRead'));
  return {
    counts: Object.entries(wanted).flatMap(([size, quantity]) => (read[size] === quantity ? [] : { size, quantity })),
    removed: Object.keys(read).filter((size) => !hasSize(Object.keys(wanted), size)),
  };
}

export function stockIsCounts(product: Row<'products'>): void {
  // The dashboard sends an emptied box as empty text.
  if ((stockOf(product) as unknown) === '') product.set('stock', {});
  if (!isObject(stockOf(product))) rejectProblems({ stock: 'Give a count for each size, like {"S": 4, "M": 0}.' });
  const { counts } = editOf(product);
  if (counts.length === 0) return;
  const known = [...valuesOf(product, { sizes: [] as string[] }).sizes, ...Object.keys(stockOf(product.original()))];
  const stranger = counts.find(({ size }) => !hasSize(known, size));
  rejectProblems({ stock: countsProblem(counts, 0) ?? (stranger && `This product has no size “${stranger.size}”.`) });
}

function showStock(product: Row<'products'>, stock: Stock): void {
  product.set('stock', (isCounted(stock) ? stock : null) as Stock);
  product.set('stockAsRead', isCounted(stock) ? JSON.stringify(stock) : '');
}

export function recountOnSave(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    const product = recordOf(e, 'products');
    const { counts, removed } = editOf(product);
    const stored = findRecord(tx, 'products', product.id);
    const before = stored ? stockOf(stored) : {};
    showStock(product, before);
    e.next();
    const about = { product: product.id, at: new Date().toISOString(), by: product.getString(EDITOR) as string };
    const isRepeat = ({ size, quantity }: Count): boolean => size in before && countOf(before, size) === quantity;
    for (const count of counts) if (!isRepeat(count)) moveStock(tx, { ...about, ...count, type: 'recount' });
    for (const size of removed) moveStock(tx, { ...about, size, quantity: 0, type: 'stop' });
    showStock(product, stockOf(present(findRecord(tx, 'products', product.id))));
  });
}
