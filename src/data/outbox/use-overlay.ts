import type { WriteType } from '@/domain/core/writes';
import type { EntryOf } from './entry';
import { useOutbox } from './use-outbox';

/** What each type of write does to a list of records. */
interface Effects<Item, Adds extends WriteType, Edits extends WriteType> {
  /** Gives the record that the write will make. The server's must carry the write's id as its `writeId`. */
  adds?: { [Type in Adds]: (write: EntryOf<Type>) => Item };
  /** Called for every record, to return it as the write will leave it. */
  edits?: { [Type in Edits]: (item: Item, write: EntryOf<Type>) => Item };
}

/** A record that is only in the outbox comes with its `write`, which may have been refused. */
export type Overlaid<Item, Adds extends WriteType> = Item & { write?: EntryOf<Adds> };

interface Overlay<Item, Adds extends WriteType, Edits extends WriteType> {
  /** The stored records, then the added ones, oldest first. */
  items: Overlaid<Item, Adds>[];
  /** The edits that the server refused, oldest first. They change no record. */
  refused: EntryOf<Edits>[];
  /** False until the outbox has been read. */
  ready: boolean;
}

/** Lays the member's writes over `stored` records, until a pull has brought their results. */
export function useOverlay<Item extends object, Adds extends WriteType = never, Edits extends WriteType = never>(
  stored: Item[],
  { adds, edits }: Effects<NoInfer<Item>, Adds, Edits>,
): Overlay<Item, Adds, Edits> {
  const { entries, ready } = useOutbox();
  const ofTypes = <Type extends WriteType>(effects: Record<Type, unknown> | undefined) =>
    entries.filter(({ type, state }) => state !== 'landed' && type in (effects ?? {})) as EntryOf<Type>[];

  // If its answer was lost, a write can still be waiting when its record is in the store.
  const applied = new Set(stored.map((item) => ('writeId' in item ? item.writeId : undefined)));
  const added = ofTypes<Adds>(adds).filter(({ id }) => !applied.has(id));
  let items = [...stored, ...added.map((write) => ({ ...adds?.[write.type](write), write }))] as Overlaid<Item, Adds>[];

  const refused: EntryOf<Edits>[] = [];
  for (const write of ofTypes<Edits>(edits)) {
    if (write.state === 'refused') refused.push(write);
    else items = items.map((item) => ({ ...item, ...edits?.[write.type](item, write) }));
  }
  return { items, refused, ready };
}
