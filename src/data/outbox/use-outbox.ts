import { useMemo } from 'react';
import { create } from 'zustand';
import type { WriteType } from '@/domain/core/writes';
import type { Entry } from './entry';

/** The signed-in member's writes, oldest first. Empty and not `ready` until the database has opened. */
export const useOutbox = create<{ entries: Entry[]; ready: boolean }>(() => ({ entries: [], ready: false }));

export function useWrites<Type extends WriteType>(type: Type): Extract<Entry, { type: Type }>[] {
  const entries = useOutbox((outbox) => outbox.entries);
  return useMemo(
    () => entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type),
    [entries, type],
  );
}
