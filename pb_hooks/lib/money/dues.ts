// Who has paid a semester's dues. It is summed from members' receipts, so it agrees with their own statements.
import { oneLine } from '@/domain/core/checks';
import { DUES_STATES, type DuesPage, type DuesState } from '@/domain/money/dues';
import { SEMESTER } from '@/domain/money/setup';
import { requirePermission } from '../core/access/rights';
import { newParams } from '../core/search/filters';
import { pageAskedFor } from '../core/search/paging';
import { containsWords, foldBeforeSearch } from '../core/search/words';
import { findRecord, valuesOf } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { select, selectText } from '../core/support/sql';

/** Those who joined after the semester, or had finished before its year, owe nothing. They are listed if they paid. */
const PEOPLE = `WITH sums AS (
    SELECT userId, SUM(amount) AS paid FROM bookReceipts WHERE semester = {:semester} AND NOT reversed GROUP BY userId
  ), people AS (
    SELECT users.id, name, phone, COALESCE(paid, 0) AS paid, COALESCE(waivers.id, '') AS waiver,
      CASE WHEN paid >= {:amount} THEN 'paid' WHEN waivers.id NOTNULL THEN 'waived'
        WHEN paid > 0 THEN 'part' ELSE 'unpaid' END AS state
    FROM users
    LEFT JOIN sums ON sums.userId = users.id
    LEFT JOIN duesWaivers AS waivers ON waivers.userId = users.id AND waivers.semester = {:semester}
    WHERE paid > 0 OR waivers.id NOTNULL OR (substr(users.created, 1, 10) <= {:lastDay}
      AND (finishingYear = '' OR finishingYear >= substr({:firstDay}, 1, 4)))
  )`;

/** Only what the list shows: a search of emails would tell the treasurer what they may not read. */
const SEARCHED = { table: 'users', fields: ['name', 'phone'] };

export function listDues(e: core.RequestEvent): void {
  requirePermission(e, 'money.manage');
  const query = urlOf(e).query();
  const record = findRecord(e.app, 'duesSemesters', query.get('semester'));
  if (!record) throw new NotFoundError('The book has no such semester.');
  const [state, states] = [query.get('state'), Object.keys(DUES_STATES)];
  if (state && !states.includes(state)) throw new BadRequestError(`“state” must be one of ${states.join(', ')}.`);

  const semester = { ...valuesOf(record, SEMESTER), id: record.id };
  const { params: typed, param } = newParams();
  const words = containsWords(SEARCHED, oneLine(query.get('q')), param);
  if (words.length > 0) foldBeforeSearch(e.app, SEARCHED.table);
  const found = `id IN (SELECT keys.id FROM _jamaa_search_users AS found
    CROSS JOIN _jamaa_keys_users AS keys ON keys.number = found.rowid WHERE ${words.join(' AND ')})`;
  const wantedRows = [state && 'state = {:state}', words.length > 0 && found].filter(Boolean).join(' AND ') || 'TRUE';
  const params = { ...typed, ...semester, semester: semester.id, state };

  const sums = select(
    e.app,
    { state: '', people: 0, listed: 0, paid: 0 },
    `${PEOPLE} SELECT state, COUNT(*) AS people, SUM(${wantedRows}) AS listed, SUM(paid) AS paid FROM people GROUP BY state`,
    params,
  );
  const counts = { paid: 0, part: 0, unpaid: 0, waived: 0 };
  for (const sum of sums) counts[sum.state as DuesState] = sum.people;
  const total = sums.reduce((all, { listed }) => all + listed, 0);
  const collected = sums.reduce((all, { paid }) => all + paid, 0);

  const { wanted, perPage } = pageAskedFor(query);
  const pages = Math.max(1, Math.ceil(total / perPage));
  const page = Math.min(wanted, pages);
  const rows = `${PEOPLE} SELECT json_group_array(
      json_object('id', id, 'name', name, 'phone', phone, 'paid', paid, 'waiver', waiver, 'state', state)
    ) FROM (SELECT * FROM people WHERE ${wantedRows}
      ORDER BY name COLLATE NOCASE, id LIMIT ${perPage} OFFSET ${(page - 1) * perPage})`;
  const items = JSON.parse(selectText(e.app, rows, params));
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { semester, items, page, pages, total, counts, collected } satisfies DuesPage);
}
