import { useMemo } from 'react';
import { useWrites } from '@/data/outbox/use-outbox';
import { type Stored, useRecords } from '@/data/store/use-records';
import type { Claim } from '@/domain/money/claim';
import type { Book } from './use-book';

/** Oldest first, without those that this phone's waiting writes answer or dismiss. */
export function useOpenClaims(book: Book | undefined): Stored<Claim[]> {
  const { value, pending } = useRecords('bookClaims');
  const dismissals = useWrites('claim.dismiss');
  const [claims, entries] = [value?.items, book?.entries];
  const open = useMemo(() => {
    if (!claims || !entries) return undefined;
    const settled = new Set([
      ...entries.flatMap(({ claim, reversedBy }) => (claim && !reversedBy ? [claim] : [])),
      ...dismissals.flatMap(({ state, payload }) =>
        state === 'waiting' || state === 'received' ? [payload.claim] : [],
      ),
    ]);
    return claims.filter(({ id, state }) => state === 'open' && !settled.has(id));
  }, [claims, entries, dismissals]);
  return { value: open, pending };
}
