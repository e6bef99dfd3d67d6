import { BASE_VERSION_HEADER } from '@/domain/protocol';
import { present } from '../support/records';
import { header, requestEventOf } from '../support/requests';
import { INVARIANTS } from './invariants';

export function holdInvariants(e: core.RecordEvent): void {
  const record = present(e.record);
  // An update would otherwise rewrite the whole row, and could undo a change of role made meanwhile.
  record.ignoreUnchangedFields(true);
  for (const hold of INVARIANTS[record.collection().name] ?? []) hold(record);
  e.next();
}

/** Answers 409 when the record is no longer the version that the editor says they started from. */
export function refuseStaleEdit(e: core.RecordRequestEvent): void {
  const base = header(requestEventOf(e), BASE_VERSION_HEADER);
  if (base && base !== present(e.record).original().getString('updated')) {
    throw new ApiError(409, 'Someone else changed this meanwhile.');
  }
  e.next();
}

/** The browser's own cache would outlive a sign-out. The app keeps protected files in one that it can empty. */
export function keepProtectedFileUncached(e: core.FileDownloadRequestEvent): void {
  if (e.fileField?.protected) requestEventOf(e).response.header().set('Cache-Control', 'private, no-store');
  e.next();
}
