import { MOST_RECEIPTS_ASKED, type WriteOutcome } from '@/domain/protocol';
import { present } from '../support/records';
import { answerDeadSession, memberOf, parseObject } from '../support/requests';
import { execute, select } from '../support/sql';
import { currentEpoch } from '../sync/epochs';

export function findReceipt(app: core.App, owner: string, id: string): WriteOutcome | undefined {
  const sql = 'SELECT outcome FROM _jamaa_receipts WHERE owner = {:owner} AND id = {:id}';
  const [row] = select(app, { outcome: '' }, sql, { owner, id });
  return row && JSON.parse(row.outcome);
}

/** The first receipt for a write stands. */
export function storeReceipt(app: core.App, owner: string, id: string, outcome: WriteOutcome): void {
  const params = { owner, id, outcome: JSON.stringify(outcome) };
  execute(app, 'INSERT OR IGNORE INTO _jamaa_receipts VALUES ({:owner}, {:id}, {:outcome})', params);
}

export function forgetReceipts(e: core.RecordEvent): void {
  execute(e.app, 'DELETE FROM _jamaa_receipts WHERE owner = {:owner}', { owner: present(e.record).id });
  e.next();
}

/** Which of the writes that a phone saw received this server has never heard of. Only a restore leaves any. */
export function missingReceipts(e: core.RequestEvent): void {
  const member = memberOf(e);
  if (!member) {
    answerDeadSession(e);
    return;
  }
  const { ids } = parseObject(toString(present(e.request).body, 64 * 1024));
  if (!Array.isArray(ids) || ids.length > MOST_RECEIPTS_ASKED || ids.some((id) => typeof id !== 'string')) {
    throw new BadRequestError(`Send "ids", a list of at most ${MOST_RECEIPTS_ASKED} write ids.`);
  }
  e.json(200, { epoch: currentEpoch(e.app), missing: ids.filter((id) => !findReceipt(e.app, member.id, id)) });
}
