import { KIND_NAMES, KINDS, type KindName } from '@/domain/core/kinds';
import { groupOf } from '../access/groups';
import { present } from '../support/records';
import { inTransaction } from '../support/sql';
import { logChange } from './change-log';
import { signal } from './signals';

export { answerAccountStatus, answerSession } from './account-status';
export { allowAnyAddress } from './any-address';
export { answerHistory } from './history';
export { enforceReceiptQuota } from './receipt-quota';

export const SYNCED = KIND_NAMES;

/** Saves or deletes a synced record and updates the change log in one transaction, whichever client wrote it. */
export function writeAndLog(e: core.RecordEvent): void {
  const record = present(e.record);
  const kind = record.collection().name as KindName;
  inTransaction(e, (tx) => {
    e.next();
    for (const audience of logChange(tx, kind, record.id)) signal(tx, audience);
    if (!KINDS[kind].watchedByOfficers) return;
    const group = groupOf(tx, record);
    signal(tx, group ? `group:${group}` : 'officers');
  });
}
