import { HOUR } from '@/domain/core/calendar';
import { noteSubject } from '../core/audit/subjects';
import { auditWithin } from '../core/audit/write';
import { findRecord, present, type Row } from '../core/support/records';
import { selectText } from '../core/support/sql';

type Caller = Pick<core.RequestEvent, 'auth'>;

/** An organiser's ticks at one event share a line for this long. Each reply holds who ticked it. */
const ONE_SITTING = 12 * HOUR;
const TICKED = 'Ticked who came to';

const wordsFor = (did: string, event: Row<'events'>): string =>
  `${did} “${event.getString('title')}” of ${event.getString('date')}`;

/** `did` goes before the event's name. The entry is kept to the event's circle, also if it gets one later. */
export function auditAttendance(app: core.App, by: Caller, event: Row<'events'>, did: string, member = ''): void {
  const entries = auditWithin(app, event.getString('circle'), by, ['attendance', wordsFor(did, event), member]);
  noteSubject(app, event as never, entries);
}

function hasBegunTicking(app: core.App, by: Caller, event: Row<'events'>): boolean {
  const sql = `SELECT EXISTS (SELECT 1 FROM audit
    WHERE topic = 'attendance' AND created > {:since} AND byId = {:by} AND what = {:what} AND keptTo = {:circle})`;
  const since = new Date(Date.now() - ONE_SITTING).toISOString().replace('T', ' ');
  const [what, circle] = [wordsFor(TICKED, event), event.getString('circle')];
  return selectText(app, sql, { since, by: present(by.auth).id, what, circle }) === '1';
}

/** For an organiser's save of someone's place. `before` is blank for a new one. */
export function auditPlace(app: core.App, by: Caller, before: Row<'rsvps'>, now: Row<'rsvps'>): void {
  const event = present(findRecord(app, 'events', now.getString('event')));
  const record = (did: string): void => auditAttendance(app, by, event, did, now.getString('userId'));
  const [isNew, wasTicked, isTicked] = [
    !before.getString('event'),
    before.getBool('attended'),
    now.getBool('attended'),
  ];
  const [had, has] = [before.getInt('guests'), now.getInt('guests')];
  if (isNew && !isTicked) record('Gave a member a place at');
  if (had !== has) record(`Changed a member’s guests from ${had} to ${has} at`);
  if (wasTicked && !isTicked) record('Took away a member’s tick at');
  if (isTicked && !wasTicked && !hasBegunTicking(app, by, event)) auditAttendance(app, by, event, TICKED);
}
