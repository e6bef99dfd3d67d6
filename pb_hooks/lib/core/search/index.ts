import { oneLine } from '@/domain/core/checks';
import { collectionsWith, declarationOf } from '@/domain/core/collections';
import { likePattern, searchWords } from '@/domain/core/search';
import { may, requirePermission } from '../access/rights';
import { present } from '../support/records';
import { urlOf } from '../support/requests';
import { select } from '../support/sql';

const SEARCHED = collectionsWith('search');
type Searched = (typeof SEARCHED)[number];

/** Matches are counted this far past the page. Counting them all is what would make a common name slow. */
const COUNTED_AHEAD = 100;

function wholeNumber(typed: string, usual: number, most: number): number {
  return /^[1-9]\d*$/.test(typed) ? Math.min(Number(typed), most) : usual;
}

/** The ids that match, newest first. */
function matchingIds(e: core.RequestEvent, { name, option: search }: Searched, most: number): string[] {
  const query = urlOf(e).query();
  const table = search.table ?? name;
  const params: Record<string, string> = {};
  const param = (value: string): string => {
    const name = `p${Object.keys(params).length}`;
    params[name] = value;
    return `{:${name}}`;
  };
  const words = searchWords(oneLine(query.get('q')));
  // A trigram index cannot match fewer than three characters, so shorter words use LIKE.
  const long = words.filter((word) => Array.from(word).length >= 3);
  const conditions = [
    long.length > 0 && `found.text MATCH ${param(long.map((word) => `"${word.replace(/"/g, '""')}"`).join(' '))}`,
    ...words
      .filter((word) => !long.includes(word))
      .map((word) => `found.text LIKE ${param(likePattern(word))} ESCAPE '\\'`),
    ...search.filters
      .filter((field) => query.has(field))
      .map((field) => `record.${field} = ${param(query.get(field))}`),
    search.ownerless && !may(e, search.ownerless) && `record.${declarationOf(name)?.personal?.field} != ''`,
  ].filter(Boolean);
  const sql = `SELECT COALESCE(GROUP_CONCAT(id), '') AS ids FROM (
    SELECT keys.id FROM _jamaa_search_${table} AS found
    CROSS JOIN _jamaa_keys_${table} AS keys ON keys.number = found.rowid
    ${conditions.some((condition) => String(condition).startsWith('record.')) ? `CROSS JOIN ${table} AS record ON record.id = keys.id` : ''}
    WHERE ${conditions.join(' AND ') || 'TRUE'} ORDER BY found.rowid DESC LIMIT ${most})`;
  return (select(e.app, { ids: '' }, sql, params)[0]?.ids ?? '').split(',').filter(Boolean);
}

export function search(e: core.RequestEvent): void {
  const collection = SEARCHED.find(({ name }) => name === present(e.request).pathValue('collection'));
  if (!collection) throw new NotFoundError(`Search ${SEARCHED.map(({ name }) => name).join(' or ')}.`);
  requirePermission(e, collection.option.permission);
  const query = urlOf(e).query();
  const [wanted, perPage] = [wholeNumber(query.get('page'), 1, 100_000), wholeNumber(query.get('perPage'), 10, 100)];
  const counted = wanted * perPage + COUNTED_AHEAD;

  const ids = matchingIds(e, collection, counted + 1);
  const total = Math.min(ids.length, counted);
  const pages = Math.max(1, Math.ceil(total / perPage));
  const page = Math.min(wanted, pages);
  const shown = ids.slice((page - 1) * perPage, page * perPage);
  const items = Array.from(e.app.findRecordsByIds(collection.name, shown), present)
    .sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id))
    .map((record) => record.unhide(...(collection.option.unhide ?? [])));
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items, page, pages, total, more: ids.length > counted });
}
