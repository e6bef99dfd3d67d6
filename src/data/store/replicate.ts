import type { ReplicationPullHandler, WithDeleted } from 'rxdb';
import { replicateRxCollection } from 'rxdb/plugins/replication';
import type { Change, PullReply } from '@/domain/core/protocol';
import { isSuperseded, openStore, type Store, type StoredRecord } from './database';
import { reportStorageFault } from './storage';

type Page = Pick<PullReply, 'changes' | 'cursor' | 'fresh' | 'more'>;
type Document = WithDeleted<StoredRecord>;

/**
 * RxDB keeps the cursor in a database of its own. If this record is missing, the browser erased the records, and the
 * cursor is ignored. During a fresh pull it lists the keys that the server has not sent again yet. Those stay readable,
 * and are deleted after the last page.
 */
const MARKER = 'store/filled';
type Marker = { unconfirmed: string[] };

const tombstone = (key: string): Document => ({ key, kind: '', sort: '', data: {}, _deleted: true });

function toDocument(change: Change): Document {
  const key = `${change.kind}/${change.id}`;
  if ('deleted' in change) return tombstone(key);
  return { key, kind: change.kind, sort: change.sort.slice(0, 64), data: change.data, _deleted: false };
}

/** From the storage itself: RxDB's query cache does not know what the browser erased. */
async function everything(store: Store): Promise<StoredRecord[]> {
  return (await store.storageInstance.query(store.find().getPreparedQuery())).documents;
}

async function documentsOf(
  store: Store,
  { changes, fresh, more }: Page,
  marker: Marker | undefined,
): Promise<Document[]> {
  const documents = new Map(changes.map(toDocument).map((document) => [document.key, document]));
  const held = fresh ? (await everything(store)).map(({ key }) => key) : (marker?.unconfirmed ?? []);
  const unconfirmed = held.filter((key) => key !== MARKER && !documents.has(key));
  if (!more) for (const key of unconfirmed.splice(0)) documents.set(key, tombstone(key));
  if (fresh || held.length > 0)
    documents.set(MARKER, { key: MARKER, kind: 'store', sort: '', data: { unconfirmed }, _deleted: false });
  return [...documents.values()];
}

function oneRun(collection: Store, handler: ReplicationPullHandler<StoredRecord, { cursor: string }>) {
  return replicateRxCollection({
    replicationIdentifier: 'jamaa',
    collection,
    live: false,
    waitForLeadership: false,
    toggleOnDocumentVisible: false,
    autoStart: false,
    pull: { handler, batchSize: Number.MAX_SAFE_INTEGER },
  });
}

/**
 * Runs RxDB's replication for one page. Left to run by itself it would retry on a schedule of its own, and could
 * move the cursor past a page that a full phone had failed to store.
 */
export async function replicatePage<Fetched extends Page>(
  fetchPage: (cursor: string) => Promise<Fetched>,
): Promise<Fetched> {
  const store = await openStore().catch((error) => {
    reportStorageFault(error);
    throw error;
  });
  let page: Fetched | undefined;
  let failure: unknown;
  let deletions = false;
  const replication = oneRun(store, async (checkpoint) => {
    try {
      const marker = (await store.storageInstance.findDocumentsById([MARKER], false))[0]?.data as Marker | undefined;
      page = await fetchPage((marker && checkpoint?.cursor) || '');
      const documents = await documentsOf(store, page, marker);
      deletions = documents.some((document) => document._deleted);
      return { documents, checkpoint: { cursor: page.cursor } };
    } catch (error) {
      failure = error;
      return { documents: [], checkpoint };
    }
  });
  let storageError: unknown;
  const failToStore = (error: unknown): void => {
    storageError = error;
  };
  replication.error$.subscribe(failToStore);
  await replication.start().catch(failToStore);
  if (storageError) {
    // A superseded store is no fault of the phone, and the message would hide the offer to update this tab.
    if (!(await isSuperseded(store))) reportStorageFault(storageError);
    throw storageError;
  }
  if (failure || !page) throw failure;
  // Nothing is pushed, so a deleted record need not be remembered.
  if (deletions) await store.storageInstance.cleanup(0);
  return page;
}

/** Leaves no record, and no cursor. */
export async function forgetMemberRecords(): Promise<void> {
  const store = await openStore();
  await replicatePage(async () => ({ changes: [], cursor: '', fresh: true, more: false }));
  // RxDB's own notes name the last record that it saw, which can be the member's.
  await oneRun(store, () => Promise.reject()).remove();
}
