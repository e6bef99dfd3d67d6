// These read once, from the storage itself. RxDB's query cache, and so a watcher's first value, can be behind it.
import { type KindName, type RecordOf, readRecord } from '@/domain/core/kinds';
import { openStore, type StoredRecord } from './database';

interface Stretch {
  /** The least sort key. */
  from?: string;
  reversed?: boolean;
  limit?: number | undefined;
}

export async function readStored(kind: string, id: string): Promise<StoredRecord | undefined> {
  return (await (await openStore()).storageInstance.findDocumentsById([`${kind}/${id}`], false))[0];
}

const copied = (kind: string, documents: StoredRecord[]) =>
  documents.map(({ key, sort, data }) => ({ id: key.slice(kind.length + 1), sort, data }));

export async function readStoredByIds(kind: KindName, ids: string[]) {
  const keys = ids.map((id) => `${kind}/${id}`);
  return copied(kind, await (await openStore()).storageInstance.findDocumentsById(keys, false));
}

export async function readStoredRange(kind: KindName, { from = '', reversed, limit }: Stretch) {
  const store = await openStore();
  const order = reversed ? 'desc' : 'asc';
  const query = store.find({
    selector: { kind, sort: { $gte: from, $lt: '\uffff' } },
    sort: [{ kind: order }, { sort: order }, { key: order }],
    ...(limit && { limit }),
  });
  const { documents } = await store.storageInstance.query(query.getPreparedQuery());
  return copied(kind, documents);
}

/** For code outside a screen. Screens use `useRecords`. */
export async function readRecords<Name extends KindName>(kind: Name, stretch: Stretch = {}): Promise<RecordOf<Name>[]> {
  return (await readStoredRange(kind, stretch)).map(({ id, data }) => readRecord(kind, id, data));
}
