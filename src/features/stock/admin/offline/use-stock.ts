import { useMemo } from 'react';
import type { Entry } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useSettings } from '@/data/store/site';
import { type Stored, useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { wallClockOf } from '@/domain/core/zone';
import { isStockWrite, type ShownSale, type StockWrite, withStockWrites } from '@/domain/stock/overlay';

export type Product = RecordOf<'products'>;
export type OutboxWrite = Extract<Entry, Pick<StockWrite, 'type'>>;

interface Shop {
  /** By name. */
  products: Product[];
  /** Newest first. */
  sales: ShownSale[];
  refused: OutboxWrite[];
}

/** The products and the stall's sales, with the phone's waiting writes laid over them. */
export function useStock(): Stored<Shop> {
  const stored = [useRecords('products'), useRecords('stallSales'), useRecords('stockMoves')] as const;
  const [products, sales, moves] = [stored[0].value?.items, stored[1].value?.items, stored[2].value?.items];
  const { entries, ready } = useOutbox();
  const { timeZone } = useSettings();
  const value = useMemo((): Shop | undefined => {
    if (!products || !sales || !moves || !ready) return undefined;
    const writes = entries.filter((entry): entry is OutboxWrite => isStockWrite(entry));
    const due = writes.filter(({ state }) => state === 'waiting' || state === 'received');
    const shown = withStockWrites({ products, sales, moves }, due, (at) => wallClockOf(at, timeZone).day);
    shown.products.sort((a, b) => a.name.localeCompare(b.name));
    return { ...shown, refused: writes.filter(({ state }) => state === 'refused') };
  }, [products, sales, moves, entries, ready, timeZone]);
  return { value, pending: stored.find(({ pending }) => pending)?.pending ?? (value ? undefined : 'loading') };
}
