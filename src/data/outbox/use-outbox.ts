import { useMemo } from 'react';
import { create } from 'zustand';
import type { Write } from '@/domain/core/declare';
import type { WriteType } from '@/domain/core/writes';
import type { Entry } from './entry';

interface Outbox {
  entries: Entry[];
  ready: boolean;
  /** Each type's declaration. They come with the entries, so that the first load does not hold them. */
  declared: Partial<Record<WriteType, Write>>;
}

/** The signed-in member's writes, oldest first. Empty and not `ready` until the database has opened. */
export const useOutbox = create<Outbox>(() => ({ entries: [], ready: false, declared: {} }));

export function useWrites<Type extends WriteType>(type: Type): Extract<Entry, { type: Type }>[] {
  const entries = useOutbox((outbox) => outbox.entries);
  return useMemo(
    () => entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type),
    [entries, type],
  );
}
