import * as v from 'valibot';
import type { Double, Doubles } from '@/domain/register/doubles';
import type { SharedBy } from '@/domain/register/same-person';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { findRecord } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { execute, inTransaction, select } from '../core/support/sql';

const MOST_PAIRS = 100;
/** A value that more people have, such as a warden's phone, pairs only those of one name. */
const MOST_SHARING = 5;

const sharing = (field: string): string => `(SELECT ${field} AS value, COUNT(*) AS people FROM users
    WHERE ${field} != '' GROUP BY 1 HAVING people > 1) AS shared
  CROSS JOIN users AS a ON a.${field} = value AND a.${field} != ''
  CROSS JOIN users AS b ON b.${field} = value AND b.${field} != '' AND a.id < b.id
    AND (people <= ${MOST_SHARING} OR +a.name = +b.name COLLATE NOCASE)`;

/** Trimming every character but spaces from its end leaves a name without its last word. */
const ALL_BUT_LAST = "rtrim(a.name, replace(a.name, ' ', ''))";
/** Class lists put the surname first, and people put it last. A list of whole names can use the index. */
const NAME_IN_EACH_ORDER = `a.name,
  substr(a.name, instr(a.name, ' ') + 1) || ' ' || substr(a.name, 1, instr(a.name, ' ') - 1),
  substr(a.name, length(${ALL_BUT_LAST}) + 1) || ' ' || rtrim(${ALL_BUT_LAST})`;

/** SQL for the pairs `a` and `b` that share each thing, the surest first. */
const PAIRS: Record<SharedBy, string> = {
  email: `users AS a INDEXED BY _jamaa_users_otherEmail CROSS JOIN users AS b
    ON a.otherEmail != '' AND b.email = a.otherEmail COLLATE NOCASE AND b.email != '' AND b.id != a.id`,
  studentNumber: sharing('studentNumber'),
  phone: sharing('phone'),
  // Only for an entry with no email, where there is nothing else to compare.
  name: `users AS a CROSS JOIN users AS b ON a.email = '' AND b.name COLLATE NOCASE IN (${NAME_IN_EACH_ORDER})
    AND b.id != a.id AND (b.email != '' OR a.id < b.id)
    AND (a.phone = '' OR b.phone = '') AND (a.studentNumber = '' OR b.studentNumber = '')`,
};

export function listDoubles(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const found = new Map<string, Double>();
  for (const [shared, pairs] of Object.entries(PAIRS) as [SharedBy, string][]) {
    const sql = `SELECT a.id AS first, a.name AS firstName, b.id AS second, b.name AS secondName FROM ${pairs}
      WHERE NOT EXISTS (SELECT 1 FROM _jamaa_not_doubles AS told WHERE told.first = min(a.id, b.id) AND told.second = max(a.id, b.id))
      LIMIT ${MOST_PAIRS + 1}`;
    for (const row of select(e.app, { first: '', firstName: '', second: '', secondName: '' }, sql)) {
      const key = [row.first, row.second].sort().join();
      const people = [
        { id: row.first, name: row.firstName },
        { id: row.second, name: row.secondName },
      ];
      found.set(key, { people, shared: [...(found.get(key)?.shared ?? []), shared] });
    }
  }
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, {
    pairs: Array.from(found.values()).slice(0, MOST_PAIRS),
    more: found.size > MOST_PAIRS,
  } satisfies Doubles);
}

export function markNotDoubles(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const wanted = 'Send "ids", those of two different people.';
  const pair = v.pipe(
    v.array(v.string(wanted), wanted),
    v.check((ids) => ids.length === 2 && ids[0] !== ids[1], wanted),
  );
  const [first = '', second = ''] = readBody(e, v.object({ ids: pair }, wanted)).ids.sort();
  inTransaction(e, (tx) => {
    const names = [first, second].map((id) => findRecord(tx, 'users', id)?.getString('name'));
    if (names.includes(undefined)) throw new NotFoundError('One of them has been deleted or merged.');
    const sql = 'INSERT OR IGNORE INTO _jamaa_not_doubles VALUES ({:first}, {:second})';
    if (execute(tx, sql, { first, second }) > 0)
      audit(tx, e, ['member', `Said that “${names[0]}” and “${names[1]}” are not the same person`, first]);
  });
  e.noContent(204);
}

/** Whoever is not the removed entry's person is not the kept one's either. */
export function passOnNotDoubles(app: core.App, kept: string, removed: string): void {
  const sql = `INSERT OR IGNORE INTO _jamaa_not_doubles SELECT min(other, {:kept}), max(other, {:kept}) FROM (
    SELECT IIF(first = {:removed}, second, first) AS other FROM _jamaa_not_doubles WHERE first = {:removed} OR second = {:removed}
  ) WHERE other != {:kept}`;
  execute(app, sql, { kept, removed });
}
