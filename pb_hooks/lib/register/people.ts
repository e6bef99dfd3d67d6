import { FACETS } from '@/domain/register/doubles';
import { requirePermission } from '../core/access/rights';
import { filtersIn, newParams } from '../core/search/filters';
import { pageAskedFor } from '../core/search/paging';
import { findRecord } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { select, selectText } from '../core/support/sql';
import { GROUP_FIELDS } from './counts';

/**
 * A page of the people who pass some filters, newest first. PocketBase's own list of the view counts distinct ids, which
 * reads every row that passes; this counts in an index.
 */
export function listPeople(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const query = urlOf(e).query();
  const { params, param } = newParams();
  const people = `members AS record WHERE ${filtersIn(query, [...GROUP_FIELDS, ...FACETS], param).join(' AND ') || 'TRUE'}`;
  const total = Number(selectText(e.app, `SELECT COUNT(*) FROM ${people}`, params));
  const { wanted, perPage } = pageAskedFor(query);
  const pages = Math.max(1, Math.ceil(total / perPage));
  const page = Math.min(wanted, pages);
  const sql = `SELECT id FROM ${people} ORDER BY created DESC LIMIT ${perPage} OFFSET ${(page - 1) * perPage}`;
  const items = select(e.app, { id: '' }, sql, params).map(({ id }) => findRecord(e.app, 'members', id));
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items: items.filter(Boolean), page, pages, total });
}
