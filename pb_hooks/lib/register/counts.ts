import { type Counts, FACETS } from '@/domain/register/doubles';
import { requirePermission } from '../core/access/rights';
import { filtersIn, newParams } from '../core/search/filters';
import { urlOf } from '../core/support/requests';
import { selectText } from '../core/support/sql';

export const GROUP_FIELDS = ['role', 'firstSignIn', 'email'];
/** A course is free text, so there can be thousands. */
const MOST_VALUES = 500;

/** How many people each choice of each filter would show, with the other filters as they are. */
export function countFacets(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  function count(own: string[], sql: (people: string) => string): Record<string, number> {
    const { params, param } = newParams();
    const others = [...GROUP_FIELDS, ...FACETS].filter((field) => !own.includes(field));
    const conditions = filtersIn(urlOf(e).query(), others, param).join(' AND ') || 'TRUE';
    return JSON.parse(selectText(e.app, sql(`members AS record WHERE ${conditions}`), params));
  }
  const show = count(
    GROUP_FIELDS,
    (
      people,
    ) => `SELECT json_object('all', COUNT(*), 'admin', TOTAL(role = 'admin'), 'shopkeeper', TOTAL(role = 'shopkeeper'),
      'invited', TOTAL(firstSignIn = ''), 'noEmail', TOTAL(email = '')) FROM ${people}`,
  );
  const facets = FACETS.map((field) => [
    field,
    count(
      [field],
      (people) => `SELECT json_group_object(value, total) FROM (
        SELECT ${field} AS value, COUNT(*) AS total FROM ${people} GROUP BY 1 ORDER BY 2 DESC LIMIT ${MOST_VALUES})`,
    ),
  ]);
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { show, ...Object.fromEntries(facets) } satisfies Counts);
}
