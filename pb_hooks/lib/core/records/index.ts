import { BASE_VERSION_HEADER } from '@/domain/core/protocol';
import { findRecord, present } from '../support/records';
import { header, requestEventOf } from '../support/requests';
import { inTransaction } from '../support/sql';
import { INVARIANTS } from './invariants';

export { prepareProduct } from '../../shop/products';
export { serveUpload } from './uploads';

export function holdInvariants(e: core.RecordEvent): void {
  const record = present(e.record);
  // An update would otherwise rewrite the whole row, and could undo a change of role made meanwhile.
  record.ignoreUnchangedFields(true);
  for (const hold of INVARIANTS[record.collection().name] ?? []) hold(record, e.app);
  e.next();
}

/** The dashboard sends every field back, so a form left open there would undo whatever happened meanwhile. */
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
    // An order's history is rewritten with each change, so two at once must not both be saved.
    (name === 'orders' && record.original().getString('updated'));
  if (!base) {
    e.next();
    return;
  }
  inTransaction(e, (tx) => {
    if (findRecord(tx, name, record.id)?.getString('updated') !== base)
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
