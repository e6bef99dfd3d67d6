import * as v from 'valibot';
import { differIn } from '../core/audit';
import { collection, kind, write } from '../core/declare';
import { PICTURE } from '../core/fields';
import { picturePath } from '../core/pictures';
import { anyOf, holding, MEMBERS, managedBy, ownerIn } from '../core/rules';
import { optionalText } from '../core/schemas';
import { ADMISSION, EVENT_DETAILS } from './event';

export const permissions = { 'events.manage': 'Post and edit events, and tick who came' };

const ORGANISERS = holding('events.manage');

export const collections = {
  events: kind({
    audience: { group: 'circle' },
    fields: { ...EVENT_DETAILS, ...ADMISSION, series: '', sample: false, updated: '', ...PICTURE },
    serverFields: { created: '' },
    // An event timed only in words comes after those with a clock time.
    sort: ({ date, time }) => `${date} ${time || '24:00'}`,
    lastDay: 'date',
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
   * How many are coming. It shares its event's id, but is a separate record so that a reply sends phones only a number.
   */
  turnouts: kind({
    audience: 'members',
    fields: { going: 0 },
    serverFields: { event: '' },
    follows: { kind: 'events', by: 'id' },
    keptTo: 'event.circle',
    rules: { read: MEMBERS },
  }),
  rsvps: kind({
    audience: { owner: 'userId' },
    fields: { event: '', guests: 0, code: '', due: 0, ticket: '' },
    serverFields: { userId: '', attended: false, created: '' },
    sort: ({ event }) => event,
    follows: { kind: 'events', by: 'event' },
    keptTo: 'event.circle',
    watchedByOfficers: true,
    // Members reply through the outbox.
    rules: { read: anyOf(ownerIn('userId'), ORGANISERS), create: ORGANISERS, update: ORGANISERS },
    personal: {
      field: 'userId',
      exported: ({ event, attended }, lookUp) => ({ title: lookUp('events', event, 'title'), attended }),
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

export const writes = {
  'event.reply': write({
    payload: v.object({ event: optionalText, coming: v.nullish(v.boolean(), true) }),
    words: {
      name: 'Reply to an event',
      received: ({ payload }) => (payload.coming ? 'See you there!' : 'You are off the list'),
      refused: () => 'Your reply was not accepted',
      address: ({ payload }) => `/events/${payload.event}`,
    },
  }),
};

export const downloads = { attendance: 'events.manage' } as const;
