import { KIND_NAMES, KINDS, type KindName } from '@/domain/core/kinds';
import { present } from '../support/records';
import { inTransaction } from '../support/sql';
import { logChange } from './change-log';
import { signal } from './signals';

export { answerAccountStatus, answerSession } from './account-status';
export { enforceAllowance } from './allowance';
export { answerHistory } from './history';
export { allowAnyAddress } from './roaming';

export const SYNCED = KIND_NAMES;

/** Wraps every write of a synced record, from any client or the dashboard, in one transaction with its stamp. */
export function writeAndLog(e: core.RecordEvent): void {
  const record = present(e.record);
  const kind = record.collection().name as KindName;
  inTransaction(e, (tx) => {
    e.next();
    for (const audience of logChange(tx, kind, record.id)) signal(tx, audience);
    if (KINDS[kind].watchedByOfficers) signal(tx, 'officers');
  });
}
