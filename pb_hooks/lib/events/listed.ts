import { oneLine } from '@/domain/core/checks';
import { collections } from '@/domain/events/declaration';
import { groupsOf } from '../core/access/groups';
import { memberOf, requirePermission } from '../core/access/rights';
import { newParams } from '../core/search/filters';
import { pageAskedFor } from '../core/search/paging';
import { containsWords, foldBeforeSearch } from '../core/search/words';
import { findRecord, present } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { selectText } from '../core/support/sql';
import { NOT_OVER, nowOf } from './clock';

const INDEX = { table: 'events', fields: present(collections.events.search).fields };

/**
 * A page of Manage events. A series is there once, as its next week or, among past events, its latest. With `series`,
 * it gives each week of that one.
 */
export function listEvents(e: core.RequestEvent): void {
  requirePermission(e, 'events.manage');
  const query = urlOf(e).query();
  const [isPast, series] = [query.get('when') === 'past', query.get('series')];
  const { params, param } = newParams();
  const words = containsWords(INDEX, oneLine(query.get('q')), param);
  if (words.length > 0) foldBeforeSearch(e.app, INDEX.table);
  const conditions = [
    `${isPast ? 'NOT ' : ''}(${NOT_OVER})`,
    series && `series = ${param(series)}`,
    !e.hasSuperuserAuth() && `circle IN (${['', ...groupsOf(memberOf(e))].map(param)})`,
    words.length > 0 &&
      `id IN (SELECT keys.id FROM _jamaa_search_events AS found
        CROSS JOIN _jamaa_keys_events AS keys ON keys.number = found.rowid WHERE ${words.join(' AND ')})`,
  ];
  const order = isPast ? 'date DESC, time DESC' : 'date, time, created DESC';
  const sql = `SELECT json_group_array(id ORDER BY ${order}) FROM (SELECT id, date, time, created,
      row_number() OVER (PARTITION BY ${series ? 'id' : "IIF(series = '', id, series)"} ORDER BY ${order}) AS week
    FROM events WHERE ${conditions.filter(Boolean).join(' AND ')}) WHERE week = 1`;
  const ids: string[] = JSON.parse(selectText(e.app, sql, { ...params, ...nowOf(e.app) }));

  const { wanted, perPage } = pageAskedFor(query);
  const pages = Math.max(1, Math.ceil(ids.length / perPage));
  const page = Math.min(wanted, pages);
  const items = ids.slice((page - 1) * perPage, page * perPage).map((id) => ({
    event: findRecord(e.app, 'events', id),
    turnout: findRecord(e.app, 'turnouts', id),
    id,
  }));
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items: items.filter(({ event }) => event), page, pages, total: ids.length });
}
