// Reads and saves the doors' log.
import { ADMITTED, type Admission, RECORDED } from '@/domain/door/admission';
import { findAll, findRecord, type Row, recordOf } from '../core/support/records';
import { execute, inTransaction, selectText } from '../core/support/sql';

export const lastSeq = (app: core.App, event: string): number =>
  Number(selectText(app, 'SELECT COALESCE(MAX(seq), 0) FROM admissions WHERE event = {:event}', { event }));

export function saveAdmission(app: core.App, row: Row<'admissions'>): void {
  row.set('seq', lastSeq(app, row.getString('event')) + 1);
  app.save(row);
}

const COLUMNS = Object.entries({ id: '', ...ADMITTED, ...RECORDED }).map(([name, example]) =>
  typeof example === 'boolean' ? `'${name}', json(IIF(${name}, 'true', 'false'))` : `'${name}', ${name}`,
);

/** SQL for admissions as a JSON list, which is far quicker than reading thousands as records. */
export const admissionsSql = (where: string): string =>
  `SELECT json_group_array(json_object(${COLUMNS.join()}) ORDER BY at) FROM admissions WHERE event = {:event} AND ${where}`;

/** Those that have not been undone: all of an event's, or one member's. */
export function standingAt(app: core.App, event: string, userId?: string): Admission[] {
  const where = `NOT undone${userId ? ' AND userId = {:userId}' : ''}`;
  return JSON.parse(selectText(app, admissionsSql(where), { event, userId: userId ?? '' }));
}

/** When an organiser takes away a tick or a whole reply, the doors no longer have that person as in. Their cash stays. */
export function followTick(e: core.RecordRequestEvent): void {
  const before = recordOf(e, 'rsvps').original();
  inTransaction(e, (app) => {
    e.next();
    if (!before.getBool('attended') || findRecord(app, 'rsvps', before.id)?.getBool('attended')) return;
    const theirs = { event: before.getString('event'), userId: before.getString('userId'), holder: true };
    for (const row of findAll(app, 'admissions', theirs)) {
      row.set('holder', false);
      saveAdmission(app, row);
    }
  });
}

/** A deleted event's admissions stay for their cash, so that a repeat or an undo of it is still right, but name nobody. */
export function forgetVisitors(e: core.RecordEvent): void {
  inTransaction(e, (app) => {
    e.next();
    const sql = "UPDATE admissions SET userId = '', code = '', name = '' WHERE event = {:event}";
    execute(app, sql, { event: recordOf(e, 'events').id });
  });
}
