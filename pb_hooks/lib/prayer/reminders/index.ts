import { addDays, type Day, HOUR, MINUTE } from '@/domain/core/calendar';
import { replyTo } from '@/domain/events/event';
import { PRAYERS } from '@/domain/prayer/names';
import { timingsOn } from '@/domain/prayer/times';
import type { Settings } from '@/domain/settings/settings';
import { forAsLongAs, queuePush } from '../../core/push/queue';
import { sendQueuedPushes } from '../../core/push/send';
import { readNote, writeNote } from '../../core/support/notes';
import { formatInZone, instantInZone, readSettings } from '../../core/support/settings';
import { select } from '../../core/support/sql';
import { plansAt } from './plans';
import { remindOfAdhkar, remindOfPrayers } from './worship';

const EVENT_LEAD = HOUR;
/** When to remind of an event whose start time is unknown. */
const MORNING = '08:00';

interface Round {
  app: core.App;
  settings: Settings;
  day: Day;
  /** Whether the instant falls between the last run of the job and this one. */
  isNow(instant: number): boolean;
}

/** An event with no clock time starts at the prayer that its `timeNote` names, such as "after Maghrib", if any. */
function startOf(event: { time: string; timeNote: string }, day: Day, settings: Settings): number | undefined {
  if (event.time) return instantInZone(day, event.time, settings.timeZone);
  const prayer = PRAYERS.find((name) => new RegExp(`\\b${name}`, 'i').test(event.timeNote));
  return prayer && timingsOn(day, settings)[prayer];
}

function remindOfEvents({ app, settings, day, isNow }: Round): void {
  const sql =
    'SELECT id, title, time, timeNote, location, circle FROM events WHERE date = {:day} AND cancelled = FALSE';
  for (const { id, title, time, timeNote, location, circle } of select(
    app,
    { id: '', title: '', time: '', timeNote: '', location: '', circle: '' },
    sql,
    { day },
  )) {
    const start = startOf({ time, timeNote }, day, settings);
    const remindAt = start ? start - EVENT_LEAD : instantInZone(day, MORNING, settings.timeZone);
    if (!isNow(remindAt)) continue;
    // An event with no clock time gets no countdown.
    const at = time ? remindAt + EVENT_LEAD : remindAt;
    const staleAt = start ? start + 30 * MINUTE : instantInZone(day, '23:59', settings.timeZone);
    queuePush(
      app,
      forAsLongAs({ kind: 'events', record: replyTo(id), group: circle }),
      (clock) => ({
        title,
        body: `${time ? clock(time) : `Today, ${timeNote}`} · ${location}`,
        path: `/events/${id}`,
        tag: `event ${id}`,
        due: { at, staleAt, staleTitle: `${title} has begun, or is over` },
      }),
      staleAt,
    );
  }
}

/** Queues what fell due since the last run. The note `reminded` moves in the same transaction, so none is repeated. */
export function queueReminders(app: core.App, now: number): void {
  // The tick can come a moment before its minute.
  const until = Math.floor((now + 2000) / MINUTE) * MINUTE;
  // Before the transaction, so that working out a day's times holds up no write.
  const plans = plansAt(app, until);
  app.runInTransaction((tx) => {
    // After a long stop, what is older than this has expired.
    const from = Math.max(Number(readNote(tx, 'reminded')) || until - MINUTE, until - 2 * HOUR);
    // Also move the note back if it is far ahead: a clock that was wrong by days must not silence reminders for days.
    if (until > from || from > until + 2 * HOUR) writeNote(tx, 'reminded', String(until));
    if (select(tx, { id: 0 }, 'SELECT id FROM _jamaa_push_phones LIMIT 1').length === 0) return;
    const settings = readSettings(tx);
    const isNow = (instant: number): boolean => instant > from && instant <= until;
    for (const plan of plans) {
      remindOfPrayers(tx, plan, until);
      remindOfAdhkar(tx, plan, isNow);
    }
    const today = formatInZone(until, settings.timeZone, '2006-01-02');
    for (const shift of [-1, 0, 1]) remindOfEvents({ app: tx, settings, day: addDays(today, shift), isNow });
  });
}

export function remind(): void {
  const app = $app as unknown as core.App;
  queueReminders(app, Date.now());
  sendQueuedPushes(app);
}
