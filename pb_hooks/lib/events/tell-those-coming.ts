import { greeting } from '@/domain/account/person';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { formatEnd, isOver } from '@/domain/events/end';
import { EVENT_DETAILS, type EventDetails, formatEventTime } from '@/domain/events/event';
import { queueMail } from '../core/mail/queue';
import { both, forAsLongAs, notTold, queuePush, withdrawPush, withdrawPushesNeeding } from '../core/push/queue';
import { type Row, valuesOf } from '../core/support/records';
import { readServices } from '../core/support/settings';
import { select } from '../core/support/sql';
import { nowOf } from './clock';
import { startOfEdit } from './one-edit';

export function whenAndWhere(event: EventDetails, clock = (time: string) => time): string {
  const start = `${formatDay(event.date)}, ${formatEventTime({ ...event, time: clock(event.time) })}`;
  const end = formatEnd({ ...event, endTime: clock(event.endTime) });
  return `${start}${end && `, ${end}`} · ${event.location}`;
}

/** A change is `important` if missing it would send someone to the wrong place, or at the wrong time, or short of money. */
function headline(was: EventDetails, is: EventDetails): { word: string; important: boolean } | undefined {
  const differs = (...fields: (keyof EventDetails)[]): boolean => fields.some((field) => was[field] !== is[field]);
  if (differs('cancelled')) return { word: is.cancelled ? 'Cancelled' : 'Back on', important: true };
  if (is.cancelled) return undefined;
  if (differs('date', 'time', 'timeNote', 'location')) return { word: 'Changed', important: true };
  if (differs('price')) return { word: 'New price', important: true };
  const isUpdated = differs('title', 'description', 'forWhom', 'endDate', 'endTime');
  return isUpdated ? { word: 'Updated', important: false } : undefined;
}

const refundHint = ({ price }: EventDetails): string =>
  price > 0 ? '. If you paid, ask the treasurer for it back' : '';

function aboutMoney(was: EventDetails, is: EventDetails): string {
  if (is.cancelled) return refundHint(was);
  if (was.price === is.price) return '';
  return is.price > 0 ? `. It now costs ${formatMoney(is.price)} each` : '. It is now free';
}

/** Sends a push to those who opted in. An important change also goes by mail, to reach everyone who is coming. */
export function tellThoseComing(app: core.App, event: Row<'events'>, removed = false): void {
  const was = valuesOf(event.original(), EVENT_DETAILS);
  const is = removed ? { ...was, cancelled: true } : valuesOf(event, EVENT_DETAILS);
  const change = headline(was, is);
  if (!change || [was, is].every((version) => isOver(version, nowOf(app)))) return;

  if (is.cancelled) withdrawPush(app, `event ${event.id}`);
  // Its queued reminders name the old time and place.
  else if (change.important) withdrawPushesNeeding(app, event.id);
  const title = `${change.word}: ${is.title}`;
  const path = removed ? '/events' : `/events/${event.id}`;
  const series = event.getString('series');
  const details = (clock?: (time: string) => string): string =>
    `${is.cancelled ? 'It was to be' : 'It is on'} ${whenAndWhere(is, clock)}${aboutMoney(was, is)}${series ? '. Check your other weeks too.' : ''}`;
  const notice = { title, details, path, tag: `${event.id} ${change.important}`, group: is.circle };
  tell(app, event.id, notice, change.important);
}

/** For those who lose their place as an event moves into a circle. It says only what they knew before. */
export function tellThoseLeftOut(app: core.App, event: Row<'events'>): void {
  const was = valuesOf(event.original(), EVENT_DETAILS);
  if (was.cancelled || isOver(was, nowOf(app))) return;
  const details = (): string =>
    `It is now kept to a circle that you are not in, so you are off its list${refundHint(was)}.`;
  // Not the event's id, which would keep this push to the circle.
  const tag = `left out ${$security.md5(event.id)}`;
  const notice = { title: `No longer open to you: ${was.title}`, details, path: '/events', tag, group: was.circle };
  tell(app, event.id, { ...notice, outside: event.getString('circle') }, true);
}

export function tellOfPlace(app: core.App, event: Row<'events'>, place: Row<'rsvps'>): void {
  const is = valuesOf(event, EVENT_DETAILS);
  const due = place.getInt('due') > 0 ? ` It costs ${formatMoney(place.getInt('due'))}.` : '';
  const details = (clock?: (time: string) => string): string =>
    `It is on ${whenAndWhere(is, clock)}.${due} If you cannot come, please say so, for the next person.`;
  const about = { path: `/events/${event.id}`, tag: `place ${event.id}`, group: is.circle };
  const notice = { ...about, title: `You have a place: ${is.title}`, details, nameless: NAMELESS_PLACE };
  tell(app, event.id, { ...notice, only: place.getString('userId') }, true);
}

/** Call it while the member still has their place, or their turn. */
export function tellOfRemoval(app: core.App, event: Row<'events'>, member: string): void {
  const is = valuesOf(event, EVENT_DETAILS);
  if (is.cancelled || isOver(is, nowOf(app))) return;
  const details = (): string => `An organiser took you off the list for ${formatDay(is.date)}${refundHint(is)}.`;
  const about = { path: `/events/${event.id}`, tag: `place ${event.id}`, group: is.circle };
  tell(app, event.id, { ...about, title: `Off the list: ${is.title}`, details, only: member }, true);
}

interface Notice {
  title: string;
  details(clock?: (time: string) => string): string;
  path: string;
  tag: string;
  /** The circle that these words are kept to. */
  group: string;
  /** Only for those who are not in this circle. */
  outside?: string;
  /** Only for this member. */
  only?: string;
  /** What the mail says instead, for a circle's event. */
  nameless?: typeof RESTRICTED_MAIL;
}

/** Mail can wait for days, and go to an address that nobody has verified. So it says nothing of a circle's event. */
const RESTRICTED_MAIL = {
  subject: 'An event that you replied to has changed',
  text: 'It was moved, cancelled or closed to you. It is kept to a circle, so the details are only in the app.',
};

const NAMELESS_PLACE = {
  subject: 'You have a place at an event that you were waiting for',
  text: 'It is kept to a circle, so the details and your ticket are only in the app.',
};

/** To those with a place, and those who wait for one. */
function tell(
  app: core.App,
  id: string,
  { title, details, path, tag, group, outside = '', only = '', nameless = RESTRICTED_MAIL }: Notice,
  byMail: boolean,
): void {
  const coming = `FROM (SELECT event, userId FROM rsvps UNION ALL SELECT event, userId FROM waitingList)
    JOIN users ON users.id = userId WHERE event = {:id} AND {:only} IN ('', userId)
    AND ({:group} = '' OR instr(users."groups", {:group})) AND ({:outside} = '' OR NOT instr(COALESCE(users."groups", ''), {:outside}))`;
  const params = { id, group, outside, only };
  // One edit can change every week of a series. Each member is told only of the first week that they are coming to.
  const edit = startOfEdit(app);
  // Who is coming is not checked again at sending: a deleted event has no replies by then.
  const phones = both(forAsLongAs({ kind: 'events', group }), { where: `member IN (SELECT userId ${coming})`, params });
  queuePush(app, both(phones, notTold(title, edit.at)), (clock) => ({ title, body: details(clock), path, tag }));
  if (!byMail || !readServices(app).mail) return;
  const subject = group ? nameless.subject : title;
  // An unverified address may be another person's, who must not be sent the name that was typed with it.
  const sql = `SELECT IIF(verified, name, '') AS name, email ${coming}
    AND NOT EXISTS (SELECT 1 FROM _jamaa_mail AS mail
      WHERE address = lower(email) AND mail.id > {:before} AND letter ->> 'subject' = {:subject})`;
  for (const { name, email } of select(app, { name: '', email: '' }, sql, {
    ...params,
    before: edit.lastMail,
    subject,
  })) {
    queueMail(app, email, {
      subject,
      paragraphs: [`${greeting(name)}.`, ...(group ? [nameless.text] : [title, details()])],
      action: { label: path === '/events' ? 'See the other events' : 'See the event', path },
      footnote: 'You get this because you said that you are coming.',
      unlisted: Boolean(group || outside),
    });
  }
}
