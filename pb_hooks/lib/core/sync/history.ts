import { addDays } from '@/domain/core/calendar';
import { isId } from '@/domain/core/ids';
import { followersOf, KINDS, KINDS_WITH_HISTORY, type KindName } from '@/domain/core/kinds';
import type { HistoryReply } from '@/domain/core/protocol';
import { memberOf } from '../access/rights';
import { readCursor, readPlace, writeCursor, writePlace } from '../pull/cursor';
import { answerWithChanges, pageByDay } from '../pull/pages';
import { present } from '../support/records';
import { answerDeadSession, urlOf } from '../support/requests';
import { selectText } from '../support/sql';
import { type Reader, readerFor } from './audience';
import { headSeq } from './head';

/** Five screens of a list, or fewer if their texts are long. */
const PAGE = { rows: 30, bytes: 32_000 };

/** The records of a kind whose field `by` holds one of `ids`. */
function changesOf(app: core.App, reader: Reader, name: KindName, by: string, ids: string[]): string {
  const { audience } = KINDS[name];
  const own = typeof audience === 'object' && 'owner' in audience ? `AND ${audience.owner} = {:account}` : '';
  const sql = `SELECT COALESCE(GROUP_CONCAT(change, ','), '') FROM _jamaa_changes
    WHERE kind = {:name} AND deleted = 0 AND ${reader.readable}
      AND id IN (SELECT id FROM ${name} WHERE ${by} IN (SELECT value FROM json_each({:ids})) ${own})`;
  return selectText(app, sql, { account: reader.account, name, ids: JSON.stringify(ids) });
}

function findAsked(app: core.App, reader: Reader, name: KindName, query: url.Values) {
  const id = query.get('id');
  if (isId(id)) return { changes: changesOf(app, reader, name, 'id', [id]), ids: [id], reach: undefined };
  const from = readPlace(query.get('before'));
  if (!from) throw new BadRequestError('Send "id", a record’s id, or "before", a day like 2027-03-12.');
  const walk = { ...PAGE, from, direction: 'earlier' as const, where: `kind = '${name}'` };
  const { changes, ids, next } = pageByDay(app, reader, walk);
  // The page may have stopped in the middle of its last day.
  const reach = next ? { since: addDays(next.day, 1), before: writePlace(next) } : { since: '', before: '' };
  return { changes, ids, reach };
}

/**
 * Serves the records that a first download skipped, with those that `follow` them. Later pulls keep them up to date.
 */
export function answerHistory(e: core.RequestEvent): void {
  e.response.header().set('Cache-Control', 'no-store');
  const member = memberOf(e);
  if (!member) {
    answerDeadSession(e);
    return;
  }
  const name = KINDS_WITH_HISTORY.find((kind) => kind === present(e.request).pathValue('kind'));
  if (!name) throw new NotFoundError(`Only these have a history: ${KINDS_WITH_HISTORY.join(', ')}.`);
  const reader = readerFor(member);
  const query = urlOf(e).query();
  const cursor = readCursor(e.app, reader, query.get('cursor'), headSeq(e.app));
  if (!cursor) throw new ApiError(409, 'This cursor is missing or no longer good. Pull first, and send the new one.');

  const { changes, ids, reach } = findAsked(e.app, reader, name, query);
  const followers = followersOf(name).map((follower) => changesOf(e.app, reader, follower.name, follower.by, ids));
  const rest: Omit<HistoryReply, 'changes'> = { cursor: writeCursor(e.app, reader, cursor, headSeq(e.app)), reach };
  answerWithChanges(e, [...followers, changes].filter(Boolean).join(), rest);
}
