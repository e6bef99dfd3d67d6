import { KINDS, type KindName } from '@/domain/kinds';
import { present } from '../support/records';
import { stamp } from './change-log';
import { signal } from './signals';

export { pull } from './pull';

export const SYNCED = Object.keys(KINDS);

/** Wraps every write of a synced record, from any client or the dashboard, in one transaction with its stamp. */
export function writeAndStamp(e: core.RecordEvent): void {
  const record = present(e.record);
  const outer = e.app;
  try {
    outer.runInTransaction((tx) => {
      e.app = tx;
      e.next();
      for (const audience of stamp(tx, record.collection().name as KindName, record.id)) signal(tx, audience);
    });
  } finally {
    e.app = outer;
  }
}
