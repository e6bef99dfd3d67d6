import { adhkarRemindersOn } from '@/domain/adhkar/reminders';
import { SET_NAMES } from '@/domain/adhkar/sets';
import { addDays, type Day, HOUR, MINUTE } from '@/domain/core/calendar';
import { replyTo } from '@/domain/events/event';
import { LEAD_MINUTES } from '@/domain/notifications/choices';
import { PRAYERS } from '@/domain/prayer/names';
import { remindersOn } from '@/domain/prayer/reminders';
import { timingsOn } from '@/domain/prayer/times';
import type { Settings } from '@/domain/settings/settings';
import { both, forAsLongAs, optedInTo, queuePush } from '../../core/push/queue';
import { sendQueuedPushes } from '../../core/push/send';
import { readNote, writeNote } from '../../core/support/notes';
import { clockIn, formatInZone, instantInZone, readSettings } from '../../core/support/settings';
import { execute, select } from '../../core/support/sql';

/** How long after the adhan a reminder is still worth having. */
const PRAYER_LASTS = 15 * MINUTE;
const EVENT_LEAD = HOUR;
/** When to remind of an event whose start time is unknown. */
const MORNING = '08:00';

interface Round {
  app: core.App;
  settings: Settings;
  day: Day;
  now: number;
  /** Whether the instant falls between the last run of the job and this one. */
  isNow(instant: number): boolean;
}

/** Each phone's row records the last prayer reminded, so a change of times or lead neither repeats nor skips one. */
function remindOfPrayers({ app, settings, day, now }: Round): void {
  const clock = clockIn(settings.timeZone);
  for (const [order, { prayer, main, others }] of remindersOn(day, settings, clock).entries()) {
    const { name, at } = main;
    const staleAt = at + PRAYER_LASTS;
    if (now >= staleAt || at - now > Math.max(...LEAD_MINUTES) * MINUTE) continue;
    const phones = both(forAsLongAs({ kind: prayer, notPausedOn: day }), {
      where: 'lead >= {:minutes} AND reminded < {:key}',
      params: { minutes: (at - now) / MINUTE, key: `${day} ${order}` },
    });
    queuePush(
      app,
      phones,
      (format) => ({
        title: `${name} at ${format(clock.timeOf(at))}`,
        body: others.map((other) => `${other.name} ${format(clock.timeOf(other.at))}`).join(' · ') || settings.place,
        path: '/prayer-times',
        tag: 'prayer',
        due: { at, staleAt, staleTitle: `${name} was at ${format(clock.timeOf(at))}` },
      }),
      staleAt,
    );
    execute(app, `UPDATE _jamaa_push_phones SET reminded = {:key} WHERE ${phones.where}`, phones.params);
  }
}

/** A pause is for the prayers alone: someone who is not praying still says the adhkar. */
function remindOfAdhkar({ app, settings, day, isNow }: Round): void {
  for (const { set, at, staleAt } of adhkarRemindersOn(day, settings, clockIn(settings.timeZone).instantOf)) {
    if (!isNow(at)) continue;
    const title = SET_NAMES[set];
    const message = { title, body: 'A few minutes to remember Allah.', path: `/adhkar?set=${set}`, tag: 'adhkar' };
    queuePush(app, optedInTo(`${set}Adhkar`), { ...message, due: { at, staleAt, staleTitle: title } }, staleAt);
  }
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
function queueReminders(app: core.App, now: number): void {
  // The tick can come a moment before its minute.
  const until = Math.floor((now + 2000) / MINUTE) * MINUTE;
  app.runInTransaction((tx) => {
    // After a long stop, what is older than this has expired.
    const from = Math.max(Number(readNote(tx, 'reminded')) || until - MINUTE, until - 2 * HOUR);
    // Also move the note back if it is far ahead: a clock that was wrong by days must not silence reminders for days.
    if (until > from || from > until + 2 * HOUR) writeNote(tx, 'reminded', String(until));
    if (select(tx, { id: 0 }, 'SELECT id FROM _jamaa_push_phones LIMIT 1').length === 0) return;
    const settings = readSettings(tx);
    for (const shift of [-1, 0, 1]) {
      const day = addDays(formatInZone(until, settings.timeZone, '2006-01-02'), shift);
      const round = {
        app: tx,
        settings,
        day,
        now: until,
        isNow: (instant: number) => instant > from && instant <= until,
      };
      remindOfPrayers(round);
      remindOfAdhkar(round);
      remindOfEvents(round);
    }
  });
}

export function remind(): void {
  const app = $app as unknown as core.App;
  queueReminders(app, Date.now());
  sendQueuedPushes(app);
}
