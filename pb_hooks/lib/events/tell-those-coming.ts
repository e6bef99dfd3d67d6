import { greeting } from '@/domain/account/person';
import { formatDay } from '@/domain/core/calendar';
import { EVENT_DETAILS, type EventDetails, formatEventTime, replyTo } from '@/domain/events/event';
import { queueMail } from '../core/mail/queue';
import { meeting } from '../core/push/needs';
import { both, notTold, optedInTo, queuePush, withdrawPush, withdrawPushesNeeding } from '../core/push/queue';
import { type Row, valuesOf } from '../core/support/records';
import { formatInZone, readServices, readSettings } from '../core/support/settings';
import { select } from '../core/support/sql';
import { startOfEdit } from './one-edit';

export function whenAndWhere(event: EventDetails, clock = (time: string) => time): string {
  return `${formatDay(event.date)}, ${formatEventTime({ ...event, time: clock(event.time) })} · ${event.location}`;
}

function isPast(app: core.App, day: string): boolean {
  return day < formatInZone(Date.now(), readSettings(app).timeZone, '2006-01-02');
}

/** A change is `important` if missing it would send someone to the wrong place, or at the wrong time. */
function headline(was: EventDetails, is: EventDetails): { word: string; important: boolean } | undefined {
  const differs = (...fields: (keyof EventDetails)[]): boolean => fields.some((field) => was[field] !== is[field]);
  if (differs('cancelled')) return { word: is.cancelled ? 'Cancelled' : 'Back on', important: true };
  if (is.cancelled) return undefined;
  if (differs('date', 'time', 'timeNote', 'location')) return { word: 'Changed', important: true };
  return differs('title', 'description', 'forWhom') ? { word: 'Updated', important: false } : undefined;
}

/** Sends a push to those who opted in. An important change also goes by mail, to reach everyone who is coming. */
export function tellThoseComing(app: core.App, event: Row<'events'>, removed = false): void {
  const was = valuesOf(event.original(), EVENT_DETAILS);
  const is = removed ? { ...was, cancelled: true } : valuesOf(event, EVENT_DETAILS);
  const change = headline(was, is);
  if (!change || (isPast(app, was.date) && isPast(app, is.date))) return;

  if (is.cancelled) withdrawPush(app, `event ${event.id}`);
  // Its queued reminders name the old time and place.
  else if (change.important) withdrawPushesNeeding(app, event.id);
  const title = `${change.word}: ${is.title}`;
  const path = removed ? '/events' : `/events/${event.id}`;
  const series = event.getString('series');
  const details = (clock?: (time: string) => string): string =>
    `${is.cancelled ? 'It was to be' : 'It is on'} ${whenAndWhere(is, clock)}${series ? '. Check your other weeks too.' : ''}`;
  // One edit can change every week of a series. Each member is told only of the first week that they are coming to.
  const edit = startOfEdit(app);
  // Who is coming is not checked again at sending: a deleted event has no replies by then.
  const phones = both(both(optedInTo('events'), meeting({ record: replyTo(event.id) })), notTold(title, edit.at));
  const tag = `${event.id} ${change.important}`;
  queuePush(app, phones, (clock) => ({ title, body: details(clock), path, tag }));
  if (!change.important || !readServices(app).mail) return;
  // An unverified address may be another person's, who must not be sent the name that was typed with it.
  const sql = `SELECT IIF(verified, name, '') AS name, email FROM rsvps JOIN users ON users.id = userId WHERE event = {:id}
    AND NOT EXISTS (SELECT 1 FROM _jamaa_mail AS mail
      WHERE address = lower(email) AND mail.id > {:before} AND letter ->> 'subject' = {:title})`;
  const params = { id: event.id, before: edit.lastMail, title };
  for (const { name, email } of select(app, { name: '', email: '' }, sql, params)) {
    queueMail(app, email, {
      subject: title,
      paragraphs: [`${greeting(name)}.`, title, details()],
      action: { label: removed ? 'See the other events' : 'See the event', path },
      footnote: 'You get this because you said that you are coming.',
    });
  }
}
