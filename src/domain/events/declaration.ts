import * as v from 'valibot';
import { differIn } from '../core/audit';
import { collection, kind, permission, write } from '../core/declare';
import { PICTURE } from '../core/fields';
import { picturePath } from '../core/pictures';
import { anyOf, holding, MEMBERS, managedBy, ownerIn } from '../core/rules';
import { optionalText } from '../core/schemas';
import { EVENT_DETAILS } from './event';

export const permissions = { 'events.manage': permission('Community', 'Post and edit events, and tick who came') };

export const auditTopics = { attendance: 'Who came, and doorkeepers' };

const ORGANISERS = holding('events.manage');

export const collections = {
  events: kind({
    audience: { group: 'circle' },
    fields: { ...EVENT_DETAILS, series: '', sample: false, updated: '', ...PICTURE },
    serverFields: { created: '' },
    // By the last day, so that a list from today holds what has begun. A time in words comes after the clock times.
    sort: ({ date, endDate, time }) => `${endDate || date} ${time || '24:00'}`,
    lastDay: ['endDate', 'date'],
    // Enough to fill a first page after some days offline, or with one group's events hidden.
    atLaunch: {
      count: 36,
      take: 'upcoming',
      trim: (event) => ({ ...event, description: event.description.slice(0, 300) }),
    },
    rules: managedBy('events.manage'),
    search: {
      permission: 'events.manage',
      fields: ['title', 'location'],
      filters: ['date'],
      sorts: ['date', 'time'],
      expand: 'turnouts_via_event',
    },
    sendsNotices: true,
    audit: {
      name: ({ title, date }, { andLater }) =>
        `the event “${title}” of ${date}${andLater === 'true' ? ', and its later weeks' : ''}`,
      subject: ({ id, series }) => series || id,
      edits(before, now) {
        const event = `the event “${now.title}” of ${now.date}`;
        if (!before.title) return [['news', `Posted ${event}`]];
        const [was, end] = [before.repeatUntil, now.repeatUntil || now.slot];
        const shortened = was !== '' && end < was;
        // Cancelling and an earlier end have lines of their own.
        const rest = { ...now, cancelled: before.cancelled, ...(shortened && { repeatUntil: was }) };
        return [
          differIn({ ...EVENT_DETAILS, image: '' }, before, rest) && ['news', `Edited ${event}`],
          before.cancelled !== now.cancelled && ['news', `${now.cancelled ? 'Cancelled' : 'Reinstated'} ${event}`],
          shortened && ['deletion', `Ended the repeats of “${now.title}” on ${end}, in place of ${was}`],
        ];
      },
    },
    preview: {
      path: '/events/',
      // Not the time or place: the officer agreed to make only the title and picture public.
      of: (event, siteName) =>
        event.isPublic
          ? {
              title: `${event.cancelled ? 'Cancelled: ' : ''}${event.title}`,
              description: `An event of ${siteName}`,
              image: picturePath('events', event, 'full'),
            }
          : undefined,
    },
  }),
  /**
   * How many are coming, with their guests, and how many members wait. It shares its event's id, but is a separate record
   * so that a reply sends phones only numbers.
   */
  turnouts: kind({
    audience: 'members',
    fields: { going: 0, waiting: 0 },
    serverFields: { event: '', guests: 0 },
    follows: { kind: 'events', by: 'id' },
    atLaunch: { take: 'followers' },
    keptTo: 'event.circle',
    rules: { read: MEMBERS },
  }),
  /** A place. It is `waited` if it came from the waiting list. `tickedBy` is the id of whoever set `attended`. */
  rsvps: kind({
    audience: { owner: 'userId' },
    fields: { event: '', guests: 0, code: '', due: 0, ticket: '', waited: false },
    serverFields: { userId: '', attended: false, tickedBy: '', created: '' },
    sort: ({ event }) => event,
    follows: { kind: 'events', by: 'event' },
    atLaunch: { take: 'followers' },
    keptTo: 'event.circle',
    watchedByOfficers: true,
    // Members reply through the outbox.
    rules: { read: anyOf(ownerIn('userId'), ORGANISERS), create: ORGANISERS, update: ORGANISERS, delete: ORGANISERS },
    audit: { name: () => 'a reply to an event' },
    personal: {
      field: 'userId',
      exported: ({ event, attended }, lookUp) => ({ title: lookUp('events', event, 'title'), attended }),
      whenMemberGoes: 'delete',
    },
  }),
  /** A member's turn for a place. `position` counts from 1, in the order of `since`. */
  waitingList: kind({
    audience: { owner: 'userId' },
    fields: { event: '', guests: 0, position: 0 },
    serverFields: { userId: '', since: 0, created: '' },
    sort: ({ event }) => event,
    follows: { kind: 'events', by: 'event' },
    atLaunch: { take: 'followers' },
    keptTo: 'event.circle',
    watchedByOfficers: true,
    sendsNotices: true,
    rules: { read: anyOf(ownerIn('userId'), ORGANISERS), delete: ORGANISERS },
    audit: { name: () => 'a turn on an event’s waiting list' },
    personal: {
      field: 'userId',
      exported: ({ event }, lookUp) => ({ title: lookUp('events', event, 'title') }),
      whenMemberGoes: 'delete',
    },
  }),
  /** Every short code that was given out. One with no reply beside it is a cancelled ticket. */
  ticketCodes: collection({
    fields: { event: '', userId: '', code: '' },
    rules: {},
    confidential: true,
    personal: { field: 'userId', exported: false, whenMemberGoes: 'delete' },
  }),
};

const WHOLE = 'Guests must be a whole number.';

export const writes = {
  /** Without `guests` their number stays as it is. Without `wait` a full event refuses, even if it has a waiting list. */
  'event.reply': write({
    ownRecordsOnly: true,
    payload: v.object({
      event: optionalText,
      coming: v.nullish(v.boolean(), true),
      guests: v.nullish(v.pipe(v.number(), v.integer(WHOLE), v.minValue(0, WHOLE))),
      wait: v.nullish(v.boolean()),
    }),
    result: v.nullable(v.object({ waiting: v.boolean(), since: v.number(), seal: v.string() })),
    words: {
      name: 'Reply to an event',
      received: ({ payload, result }) =>
        !payload.coming ? 'You are off the list' : result?.waiting ? 'You are on the waiting list' : 'See you there!',
      refused: () => 'Your reply was not accepted',
      address: ({ payload }) => `/events/${payload.event}`,
    },
  }),
};

export const downloads = { attendance: 'events.manage' } as const;
