import { useMemo } from 'react';
import { create } from 'zustand';
import type { Write } from '@/domain/core/declare';
import { readFields } from '@/domain/core/fields';
import type { WriteType } from '@/domain/core/writes';
import { persisted } from '../store/persisted';
import { MEMBER_PREFIX } from '../store/saved';
import type { Entry } from './entry';

interface Outbox {
  entries: Entry[];
  ready: boolean;
  /** Each type's declaration. They come with the entries, so that the first load does not hold them. */
  declared: Partial<Record<WriteType, Write>>;
}

/** The signed-in member's writes, oldest first. Empty and not `ready` until the database has opened. */
export const useOutbox = create<Outbox>(() => ({ entries: [], ready: false, declared: {} }));

/** The types of the writes that had not landed when the outbox was last read. */
export const useUnlanded = persisted(`${MEMBER_PREFIX}unlanded`, (saved) =>
  readFields({ types: [] as string[] }, saved),
);

/** For the first paint: whether a write of this type, which is not read yet, may contradict the launch copy. */
export function useAwaitsOutbox(type: WriteType): boolean {
  const [ready, { types }] = [useOutbox((outbox) => outbox.ready), useUnlanded()];
  return !ready && types.includes(type);
}

export function useWrites<Type extends WriteType>(type: Type): Extract<Entry, { type: Type }>[] {
  const entries = useOutbox((outbox) => outbox.entries);
  return useMemo(
    () => entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type),
    [entries, type],
  );
}
