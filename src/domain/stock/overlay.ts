// The stock and the sales as they will be once the phone's waiting writes have arrived.
import type { Day } from '../core/calendar';
import type { Writes } from '../core/writes';
import { countOf, isCounted, type Stock } from '../shop/availability';
import { itemsTotal, type Line } from '../shop/basket';
import { withCount } from './counts';
import { type Move, SALE, type Sale } from './records';

type StockWriteType = Extract<keyof Writes, `stock.${string}` | `stall.${string}`>;
export type StockWrite = {
  [Type in StockWriteType]: { id: string; type: Type; payload: Writes[Type]['payload']; owner: string };
}[StockWriteType];

export const isStockWrite = ({ type }: { type: string }): boolean => /^(stock|stall)\./.test(type);

/** With `isWaiting`, the server's copy of it, or of its refund, has not reached this phone. */
export type ShownSale = Sale & { isWaiting?: boolean };

type Happened = Pick<Move, 'product' | 'size' | 'type' | 'quantity' | 'at'>;

interface Held<Product> {
  products: Product[];
  sales: Sale[];
  /** Deliveries and recounts. A phone that only sells has none. */
  moves: Move[];
}

/**
 * `writes` are those that are waiting or received, oldest first, and `dayOf` gives the association's date at a time.
 * Sales come back newest first.
 */
export function withStockWrites<Product extends { id: string; stock: Stock }>(
  held: Held<Product>,
  writes: StockWrite[],
  dayOf: (at: string) => Day,
): { products: Product[]; sales: ShownSale[] } {
  const stocks = new Map(held.products.map(({ id, stock }) => [id, stock]));
  const sales = new Map<string, ShownSale>(held.sales.map((sale) => [sale.id, sale]));
  const applied = new Set(held.moves.map(({ cause }) => cause));
  const recounts: Happened[] = held.moves.filter(({ type }) => type === 'recount');

  function move(next: Happened): void {
    const { product, size, type, quantity, at } = next;
    const stock = stocks.get(product);
    const isSeen = recounts.some(
      (recount) => recount.product === product && recount.size.toLowerCase() === size.toLowerCase() && recount.at > at,
    );
    if (!stock || isSeen || !(isCounted(stock) || type === 'recount')) return;
    if (type === 'recount') recounts.push(next);
    stocks.set(product, withCount(stock, size, quantity + (type === 'recount' ? 0 : countOf(stock, size))));
  }
  function moveLines(lines: Line[], type: 'sale' | 'return', at: string): void {
    for (const { productId: product, size, quantity } of lines)
      move({ product, size, type, at, quantity: type === 'sale' ? -quantity : quantity });
  }

  for (const { id, type, payload, owner } of writes) {
    if (type === 'stall.sell') {
      // If its answer was lost, a write can still be waiting when its result is on the phone.
      const { sale, ...sold } = payload;
      const made = { id: sale || id, total: itemsTotal(sold.lines), day: dayOf(sold.at), seller: owner };
      if (sales.has(made.id)) continue;
      sales.set(made.id, { ...SALE, ...sold, ...made, isWaiting: true });
      moveLines(sold.lines, 'sale', sold.at);
    } else if (type === 'stall.undo') {
      const sale = sales.get(payload.sale.id);
      if (sale?.state !== 'sold') continue;
      const state = payload.refund ? 'refunded' : 'undone';
      sales.set(sale.id, { ...sale, state, undoneOn: dayOf(payload.at), undoneBy: owner, isWaiting: true });
      moveLines(sale.lines, 'return', payload.refund ? payload.at : sale.at);
    } else if (!applied.has(id)) {
      const { product, at, counts } = payload;
      for (const count of counts)
        move({ product, at, ...count, type: type === 'stock.recount' ? 'recount' : 'delivery' });
    }
  }
  return {
    products: held.products.map((product) => ({ ...product, stock: stocks.get(product.id) ?? product.stock })),
    sales: [...sales.values()].sort((a, b) => (a.at < b.at ? 1 : -1)),
  };
}
