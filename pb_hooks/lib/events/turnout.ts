import { findRecord, newRecord, setValues } from '../core/support/records';
import { select, selectText } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';

export function countTurnout(app: core.App, event: string): { going: number; guests: number; waiting: number } {
  const sql = `SELECT json_object('going', COUNT(*) + TOTAL(guests), 'guests', TOTAL(guests),
    'waiting', (SELECT COUNT(*) FROM waitingList WHERE event = {:event})) FROM rsvps WHERE event = {:event}`;
  return JSON.parse(selectText(app, sql, { event }));
}

/** In SQL, since one departure moves everyone behind it. */
function renumber(app: core.App, event: string): void {
  const sql = `UPDATE waitingList SET position = line.place
    FROM (SELECT id AS entry, row_number() OVER (ORDER BY since, rowid) AS place FROM waitingList WHERE event = {:event}) AS line
    WHERE id = line.entry AND position != line.place RETURNING id`;
  for (const { id } of select(app, { id: '' }, sql, { event }))
    for (const audience of logChange(app, 'waitingList', id)) signal(app, audience);
}

/** Brings an event's count up to date, and each waiting member's position. */
export function recount(app: core.App, id: string): void {
  const counts = countTurnout(app, id);
  const turnout = findRecord(app, 'turnouts', id) ?? newRecord(app, 'turnouts', { id, event: id });
  setValues(turnout, counts);
  app.save(turnout);
  if (counts.waiting > 0) renumber(app, id);
}
