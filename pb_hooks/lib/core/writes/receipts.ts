import * as v from 'valibot';
import { MOST_RECEIPTS_ASKED, type WriteOutcome } from '@/domain/core/protocol';
import { memberOf } from '../access/rights';
import { present } from '../support/records';
import { answerDeadSession, readBody } from '../support/requests';
import { execute, select } from '../support/sql';
import { currentEpoch } from '../sync/epochs';

export function findReceipt(app: core.App, owner: string, id: string): WriteOutcome | undefined {
  const sql = 'SELECT outcome FROM _jamaa_receipts WHERE owner = {:owner} AND id = {:id}';
  const [row] = select(app, { outcome: '' }, sql, { owner, id });
  return row && JSON.parse(row.outcome);
}

/** Never replaces an existing receipt. */
export function storeReceipt(app: core.App, owner: string, id: string, outcome: WriteOutcome): void {
  const params = { owner, id, outcome: JSON.stringify(outcome) };
  execute(app, 'INSERT OR IGNORE INTO _jamaa_receipts VALUES ({:owner}, {:id}, {:outcome})', params);
}

export function forgetReceipts(e: core.RecordEvent): void {
  execute(e.app, 'DELETE FROM _jamaa_receipts WHERE owner = {:owner}', { owner: present(e.record).id });
  e.next();
}

const IDS_WANTED = `Send "ids", a list of at most ${MOST_RECEIPTS_ASKED} write ids.`;
export const writeIds = v.pipe(
  v.optional(v.unknown(), null),
  v.array(v.string(IDS_WANTED), IDS_WANTED),
  v.maxLength(MOST_RECEIPTS_ASKED, IDS_WANTED),
);

/**
 * Of the writes that a phone holds as received, those that this server has not applied, as after a restore. One that it
 * has refused since is included, so that the phone sends it again and the member learns why.
 */
export function notApplied(app: core.App, owner: string, ids: string[]): string[] {
  return ids.filter((id) => findReceipt(app, owner, id)?.outcome !== 'received');
}

export function missingReceipts(e: core.RequestEvent): void {
  const member = memberOf(e);
  if (!member) {
    answerDeadSession(e);
    return;
  }
  const { ids } = readBody(e, v.object({ ids: writeIds }));
  e.json(200, { epoch: currentEpoch(e.app), missing: notApplied(e.app, member.id, ids) });
}
