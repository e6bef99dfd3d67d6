import { useMemo } from 'react';
import type { Entry } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { type Stored, useHeldRecords, useRecords } from '@/data/store/use-records';
import type { BookState } from '@/domain/money/check-entry';
import { type BookWrite, closedThroughOf, entriesNamedBy, type ShownEntry, withWrites } from '@/domain/money/overlay';
import type { Account, Fund, Semester } from '@/domain/money/setup';
import { type BookMonth, totalsOf } from '@/domain/money/totals';
import { useToday } from '@/features/core/clock';

export type OutboxWrite = Extract<Entry, Pick<BookWrite, 'type'>>;

/** It can be given to `checkDraft`. */
export interface Book extends BookState {
  accounts: (Account & { balance: number })[];
  funds: Fund[];
  semesters: Semester[];
  /** Newest first: those of the last 90 days, those that await a second officer, and any history that was fetched. */
  entries: ShownEntry<OutboxWrite>[];
  /** False while `entries` has only those that waiting writes name. The balances are right already. */
  hasEntries: boolean;
  months: BookMonth[];
  /** The day of the first opening balance, or ''. */
  beganOn: string;
  /** The writes that the server refused. They count for nothing. */
  refused: OutboxWrite[];
}

/**
 * The treasurer's copy of the book, with the phone's waiting writes laid over it. The entries are read last, since there
 * can be thousands. With `figuresFirst`, the book comes without waiting for them.
 */
export function useBook({ figuresFirst = false } = {}): Stored<Book> {
  const outbox = useOutbox();
  const today = useToday();
  const { due, refused } = useMemo(() => {
    const writes = outbox.entries.filter((write): write is OutboxWrite => write.type.startsWith('book.'));
    return {
      // What the server had already is in its totals, even if this phone does not hold that entry.
      due: writes.filter(({ state, result }) => state === 'waiting' || (state === 'received' && !result?.already)),
      refused: writes.filter(({ state }) => state === 'refused'),
    };
  }, [outbox.entries]);

  const stored = [
    useRecords('bookAccounts'),
    useRecords('bookFunds'),
    useRecords('duesSemesters'),
    useRecords('bookMonths'),
  ] as const;
  const [accounts, funds, semesters, months] = [
    stored[0].value?.items,
    stored[1].value?.items,
    stored[2].value?.items,
    stored[3].value?.items,
  ];
  const early = stored.find(({ pending }) => pending)?.pending;
  // Not during a first download either, when each of its pages would have them all read again.
  const all = useRecords('bookEntries', {}, { wait: early !== undefined });
  const named = useHeldRecords('bookEntries', figuresFirst && !all.value ? due.flatMap(entriesNamedBy) : []);
  const hasEntries = all.value !== undefined;
  const entries = all.value?.items ?? (figuresFirst ? named.value : undefined);

  const value = useMemo((): Book | undefined => {
    if (!accounts || !funds || !semesters || !entries || !months || !outbox.ready) return undefined;
    const book = withWrites({ accounts, entries, months }, due);
    const lines = book.months.flatMap((month) => month.lines);
    const openings = book.entries.filter(({ type }) => type === 'opening').map(({ day }) => day);
    const lists = { account: accounts, fund: funds, semester: semesters };
    return {
      ...book,
      accounts: accounts.map((one) => ({ ...one, balance: totalsOf(lines, 'account', one.id).balance })),
      funds: funds.map((one) => ({ ...one, ...totalsOf(lines, 'fund', one.id) })),
      semesters,
      today,
      closedThrough: closedThroughOf(book.months),
      beganOn: [...funds.map(({ since }) => since).filter(Boolean), ...openings].sort()[0] ?? '',
      refused,
      hasEntries,
      has: (what, id) => lists[what].some((one) => one.id === id),
    };
  }, [accounts, funds, semesters, entries, hasEntries, months, due, refused, outbox.ready, today]);
  return { value, pending: early ?? (all.pending === 'failed' ? 'failed' : value ? undefined : 'loading') };
}
