import { type CollectionName, declarationOf } from '@/domain/core/collections';
import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { featureOf } from '@/domain/core/registry';
import { serverPartOf } from '../server-part';
import { findAnyRecord, present } from '../support/records';
import { header, requestEventOf } from '../support/requests';
import { inTransaction } from '../support/sql';

export { serveUpload } from './uploads';

export function checkInvariants(e: core.RecordEvent): void {
  const record = present(e.record);
  // An update would otherwise rewrite the whole row, and could undo a change of role made meanwhile.
  record.ignoreUnchangedFields(true);
  const name = record.collection().name as CollectionName;
  const feature = featureOf('collections', name);
  for (const hold of (feature && serverPartOf(feature).invariants?.[name]) ?? []) hold(record as never, e.app);
  e.next();
}

/** The `updated` value in the body. The dashboard sends every field back, so a stale form would undo later edits. */
function versionInBody(e: core.RecordRequestEvent): string {
  if (!e.requestInfo().body.updated) return '';
  // Read again, since PocketBase has put the stored value in its place.
  const sent = new DynamicModel({ updated: '' }) as { updated: string };
  requestEventOf(e).bindBody(sent);
  return sent.updated;
}

/** Answers 409 when the record is no longer the version that the editor says they started from. */
export function refuseStaleEdit(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  const { name } = record.collection();
  const base =
    header(requestEventOf(e), BASE_VERSION_HEADER) ||
    versionInBody(e) ||
    (declarationOf(name)?.oneEditAtATime && record.original().getString('updated'));
  if (!base) {
    e.next();
    return;
  }
  inTransaction(e, (tx) => {
    if (findAnyRecord(tx, name, record.id)?.getString('updated') !== base)
      throw new ApiError(409, 'Someone else changed this meanwhile. Open it again.');
    e.next();
  });
}

/** A sample edited in the dashboard has become the association's own, as one edited in the app does. */
export function adoptEditedSample(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  if (e.hasSuperuserAuth() && record.original().getBool('sample')) record.set('sample', false);
  e.next();
}
