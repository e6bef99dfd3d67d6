import { addDays } from '@/domain/core/calendar';
import { OPEN_AFTER_THE_END } from '@/domain/door/routes';
import { sourceOf } from '@/domain/money/source';
import { requireMember } from '../core/access/rights';
import { findRecord, present, type Row, valuesOf } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { instantInZone, readSettings } from '../core/support/settings';
import { selectText } from '../core/support/sql';
import { currentEpoch } from '../core/sync/epochs';
import { headSeq } from '../core/sync/head';
import { ticketKey } from '../events/tickets';
import { admissionsSql, lastSeq } from './admissions';
import { keepsDoor } from './keepers';

function doorCloses(app: core.App, event: Row<'events'>): number {
  const { date, endDate, endTime } = valuesOf(event, { date: '', endDate: '', endTime: '' });
  const day = endDate || date;
  const end = instantInZone(endTime ? day : addDays(day, 1), endTime || '00:00', readSettings(app).timeZone);
  return end + OPEN_AFTER_THE_END;
}

const changedIn = (kind: string): string =>
  `id IN (SELECT id FROM _jamaa_changes WHERE seq > {:seq} AND +kind = '${kind}')`;

const amountsIn = (table: string, where: string): string =>
  `SELECT json_group_array(json_array(userId, total)) FROM (SELECT userId, SUM(amount) AS total FROM ${table}
    WHERE source = {:source} AND ${where} GROUP BY userId)`;

/** Each gives JSON, which goes out as it is: a list can have 20,000 names. */
const partsOf = (whole: boolean): Record<string, string> => ({
  people: `SELECT json_group_array(json_array(id, name)) FROM users WHERE ${whole ? 'TRUE' : changedIn('users')}`,
  tickets: `SELECT json_group_array(json_array(userId, code, guests, due)) FROM rsvps
    WHERE event = {:event} AND ${whole ? 'TRUE' : changedIn('rsvps')}`,
  sizes: `SELECT json_object('people', (SELECT COUNT(*) FROM users), 'tickets', COUNT(*)) FROM rsvps WHERE event = {:event}`,
  oldCodes: `SELECT json_group_array(json_array(code, userId)) FROM ticketCodes
    WHERE event = {:event} AND code NOT IN (SELECT code FROM rsvps WHERE event = {:event})`,
  ticked: `SELECT json_group_array(userId) FROM rsvps WHERE event = {:event} AND attended
    AND userId NOT IN (SELECT userId FROM admissions WHERE event = {:event} AND holder AND NOT undone)`,
  claimed: amountsIn(
    'bookClaims',
    "state = 'open' AND userId IN (SELECT userId FROM rsvps WHERE event = {:event} AND NOT attended)",
  ),
  credit: amountsIn(
    'bookEntries',
    "+reversedBy = '' AND userId != '' AND userId NOT IN (SELECT userId FROM rsvps WHERE event = {:event})",
  ),
  admissions: admissionsSql(whole ? 'TRUE' : 'seq > {:admitted}'),
});

/** A `DoorList`. With the `cursor` of the phone's copy it has only the changes, unless the server has restarted since. */
export function sendList(e: core.RequestEvent): void {
  const id = present(e.request).pathValue('event');
  if (!keepsDoor(e.app, requireMember(e), id)) throw new ForbiddenError('You are not a doorkeeper of this event.');
  const event = findRecord(e.app, 'events', id);
  if (!event) throw new NotFoundError('This event was removed.');
  const until = doorCloses(e.app, event);
  if (Date.now() >= until) throw new NotFoundError('This event is over.');

  const [epoch, seq, admitted] = urlOf(e).query().get('cursor').split('.');
  const params = { event: id, source: sourceOf('events', id), seq: Number(seq) || 0, admitted: Number(admitted) || 0 };
  let json = '';
  // No write can come between the parts, so what is due agrees with the cash that is listed.
  e.app.runInTransaction((app) => {
    const head = {
      event: { id, ...valuesOf(event, { title: '', date: '', price: 0, fund: '', cancelled: false, updated: '' }) },
      key: ticketKey(app, id),
      at: Date.now(),
      until,
      cursor: [currentEpoch(app), headSeq(app), lastSeq(app, id)].join('.'),
      whole: epoch !== currentEpoch(app),
    };
    const parts = Object.entries(partsOf(head.whole)).map(([name, sql]) => `"${name}":${selectText(app, sql, params)}`);
    json = `${JSON.stringify(head).slice(0, -1)},${parts.join()}}`;
  });
  e.response.header().set('Cache-Control', 'no-store');
  e.response.header().set('Content-Type', 'application/json');
  e.string(200, json);
}
