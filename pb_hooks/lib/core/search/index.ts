import { oneLine } from '@/domain/core/checks';
import { declarationOf } from '@/domain/core/collections';
import { groupFieldOf } from '@/domain/core/restricted';
import { groupsOf } from '../access/groups';
import { may, memberOf, requirePermission } from '../access/rights';
import { nameMembers } from '../audit/name-members';
import { present } from '../support/records';
import { urlOf } from '../support/requests';
import { selectText } from '../support/sql';
import { filtersIn, newParams } from './filters';
import { pageAskedFor } from './paging';
import { SEARCHED, type Searched } from './tables';
import { containsWords, foldBeforeSearch } from './words';

export { foldAllStored } from './fold-stored';

/** Matches are counted this far past the page. Counting them all is what would make a common name slow. */
const COUNTED_AHEAD = 100;

/** From a sort such as `date,-time`. The index itself is newest first, which is the default and settles ties. */
function ordering({ name, sorts = [] }: Searched, sort: string): string[] {
  const terms = sort.split(',').filter((term) => !['', '-created', '-@rowid'].includes(term));
  return terms.map((term) => {
    const field = sorts.find((known) => term === known || term === `-${known}`);
    if (!field) throw new BadRequestError(`A search of ${name} cannot be sorted by ${term}.`);
    return `record.${field} ${term === field ? 'ASC' : 'DESC'}`;
  });
}

function matchingIds(e: core.RequestEvent, searched: Searched, most: number): string[] {
  const { name, table, reserved = [] } = searched;
  const query = urlOf(e).query();
  const { params, param } = newParams();
  const narrowed = filtersIn(query, searched.filters ?? [], param);
  for (const { field, value, permission } of reserved)
    if (!may(e, permission)) narrowed.push(`record.${field} != ${param(value)}`);
  const keptTo = groupFieldOf(declarationOf(name));
  if (keptTo && !e.hasSuperuserAuth())
    narrowed.push(`record.${keptTo} IN (${['', ...groupsOf(memberOf(e))].map(param)})`);
  const order = ordering(searched, query.get('sort'));
  const conditions = [...containsWords(searched, oneLine(query.get('q')), param), ...narrowed];
  const sql = `SELECT COALESCE(GROUP_CONCAT(id), '') FROM (
    SELECT keys.id FROM _jamaa_search_${table} AS found
    CROSS JOIN _jamaa_keys_${table} AS keys ON keys.number = found.rowid
    ${narrowed.length + order.length > 0 ? `CROSS JOIN ${table} AS record ON record.id = keys.id` : ''}
    WHERE ${conditions.join(' AND ') || 'TRUE'} ORDER BY ${[...order, 'found.rowid DESC']} LIMIT ${most})`;
  return selectText(e.app, sql, params).split(',').filter(Boolean);
}

export function search(e: core.RequestEvent): void {
  const searched = SEARCHED.find(({ name }) => name === present(e.request).pathValue('collection'));
  if (!searched) throw new NotFoundError(`Search ${SEARCHED.map(({ name }) => name).join(' or ')}.`);
  requirePermission(e, searched.permission);
  const query = urlOf(e).query();
  const { wanted, perPage } = pageAskedFor(query);
  const counted = wanted * perPage + COUNTED_AHEAD;

  foldBeforeSearch(e.app, searched.table);
  const ids = matchingIds(e, searched, counted + 1);
  const total = Math.min(ids.length, counted);
  const pages = Math.max(1, Math.ceil(total / perPage));
  const page = Math.min(wanted, pages);
  const shown = ids.slice((page - 1) * perPage, page * perPage);
  const records = Array.from(e.app.findRecordsByIds(searched.name, shown), present);
  if (searched.expand) e.app.expandRecords(records, [searched.expand], null as never);
  if (searched.name === 'audit') nameMembers(e, records);
  const byId = new Map(records.map((record) => [record.id, record.unhide(...(searched.unhide ?? []))]));
  const items = shown.map((id) => byId.get(id)).filter(Boolean);
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items, page, pages, total, more: ids.length > counted });
}
