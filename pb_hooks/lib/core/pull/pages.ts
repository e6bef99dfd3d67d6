import { KINDS } from '@/domain/core/kinds';
import { selectText } from '../support/sql';
import type { Reader } from '../sync/audience';
import type { DayPosition } from './cursor';

const PAGE = 200;

/** `changes` is a JSON array's text without its brackets: parsing and printing it again would be most of the work. */
export interface Page<Next> {
  changes: string;
  /** Where the next page starts, unless this is the last. */
  next: Next | undefined;
}

/** What changed after `after`, in the log's own order. */
export function pageOfChanges(app: core.App, reader: Reader, after: number, head: number): Page<number> {
  if (after === head) return { changes: '', next: undefined };
  const sql = `SELECT COUNT(*) || ' ' || COALESCE(MAX(seq), 0) || ' ' || COALESCE(GROUP_CONCAT(change, ',' ORDER BY seq), '')
    FROM (SELECT seq, change FROM _jamaa_changes
      WHERE ${reader.readable} AND seq > {:after} AND seq <= {:head} ${after === 0 ? 'AND deleted = 0' : ''}
      ORDER BY seq LIMIT ${PAGE})`;
  const found = selectText(app, sql, { head, after });
  const [count = '', last = ''] = found.slice(0, 40).split(' ');
  return {
    changes: found.slice(count.length + last.length + 2),
    next: Number(count) === PAGE ? Number(last) : undefined,
  };
}

interface Walk {
  from: DayPosition;
  direction: 'later' | 'earlier';
  /** A further condition, in SQL. */
  where: string;
  rows?: number;
  /** The page ends with the record that takes it past this size. */
  bytes?: number | undefined;
}

/** Records in order of last day, with no tombstones. Among those with the same last day, the newest come first. */
export function pageByDay(app: core.App, reader: Reader, walk: Walk): Page<DayPosition> & { ids: string[] } {
  const { from, where, rows = PAGE, bytes = Number.POSITIVE_INFINITY } = walk;
  const [beyond, order] = walk.direction === 'later' ? ['>', 'lastDay, seq DESC'] : ['<', 'lastDay DESC, seq DESC'];
  const sql = `SELECT json_group_array(json_array(lastDay, seq, id, size) ORDER BY ${order})
    FROM (SELECT lastDay, seq, id, octet_length(change) AS size FROM _jamaa_changes INDEXED BY _jamaa_changes_day
      WHERE ${reader.readable} AND deleted = 0 AND ${where}
        AND lastDay ${beyond}= {:day} AND (lastDay != {:day} OR seq < {:seq})
      ORDER BY ${order} LIMIT ${rows + 1})`;
  const found: [day: string, seq: number, id: string, size: number][] = JSON.parse(selectText(app, sql, { ...from }));

  let size = 0;
  const taken = found.slice(0, rows).filter((row) => {
    size += row[3];
    return size - row[3] < bytes;
  });
  const last = taken[taken.length - 1];
  // A row that has been replaced since the first query is missing here, and comes with the changes after the cursor.
  const changes = selectText(
    app,
    `SELECT COALESCE(GROUP_CONCAT(change, ',' ORDER BY ${order}), '') FROM _jamaa_changes
     WHERE seq IN (${taken.map((row) => row[1])})`,
  );
  return {
    changes,
    ids: taken.map((row) => row[2]),
    next: last && taken.length < found.length ? { day: last[0], seq: last[1] } : undefined,
  };
}

// With its id, an account's own record is found without reading everyone's.
const ESSENTIAL = Object.entries(KINDS)
  .filter(([, { essential }]) => essential)
  .map(([name, { personal }]) => `(kind = '${name}'${personal?.field === 'id' ? ' AND id = {:account}' : ''})`);

/** The records of the kinds declared `essential`, which every screen needs. */
export function essentials(app: core.App, reader: Reader): string {
  const sql = `SELECT COALESCE(GROUP_CONCAT(change), '') FROM _jamaa_changes
    WHERE (${ESSENTIAL.join(' OR ')}) AND deleted = 0 AND +${reader.readable}`;
  return selectText(app, sql, { account: reader.account });
}

export function answerWithChanges(e: core.RequestEvent, changes: string, rest: object): void {
  e.response.header().set('Content-Type', 'application/json');
  e.string(200, `{"changes":[${changes}],${JSON.stringify(rest).slice(1)}`);
}
