import { type Remote, useRemote } from '../use-remote';
import { readRecord, type Versioned } from './save-edit';

/** The id `new` stands for a record that does not exist yet. */
export function useServerRecord<Item>(collection: string, id: string): Remote<Versioned<Item>> {
  return useRemote(`${collection}/${id}`, async () =>
    id === 'new' ? (undefined as never) : readRecord(collection, id),
  );
}
