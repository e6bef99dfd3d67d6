import { ANNOUNCEMENT } from '../announcements/announcement';
import { EVENT_DETAILS } from '../events/event';
import { type Asked, ATTEMPT_FIELDS, type Question, withoutAnswer } from '../quiz/quiz';
import { RESOURCE_DETAILS } from '../resources/resource';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { ORDER_FIELDS } from '../shop/order';
import { PRODUCT_DETAILS } from '../shop/product';
import { type Fields, readFields } from './fields';

export interface Kind<F extends Fields = Fields> {
  /** Who gets a copy: everyone, every member, or the one member whose id is in the named field. */
  audience: 'public' | 'members' | { owner: string };
  /** The only fields that leave the server. */
  fields: F;
  /** A field that must be true for the record to be sent at all. */
  onlyIf?: string;
  /** Takes out what is inside a field and must not leave the server. */
  redact?(record: NoInfer<F>): NoInfer<F>;
  /** The order of lists on the phone, compared as text. */
  sort?(record: NoInfer<F>): string;
  /**
   * The field that holds the last day, or moment, at which a record is current; empty means always. After that it is
   * history, which a new phone gets only when a screen asks for it. Unless the sort key begins with that field,
   * `useHistory` must be given it as `by`.
   */
  lastDay?: string;
  /** Each record belongs to the one of that kind whose id is in the field `by`, and is history when that one is. */
  follows?: { kind: string; by: string };
  /** Admins' open screens are told of each change, though their phones get no copy. */
  watchedByAdmins?: boolean;
}

const kind = <F extends Fields>(declaration: Kind<F>): Kind<F> => declaration;

const PICTURE = { image: '', imageSmall: '' };

// Shifted, because a position can be negative.
const byPosition = ({ position }: { position: number }): string => String(position + 2_000_000);

/**
 * Everything that phones hold, by collection. A new entry is all that a collection needs to reach them, and
 * the server sends a kind's records again when its entry changes.
 */
export const KINDS = {
  settings: kind({ audience: 'public', fields: DEFAULT_SETTINGS }),
  pages: kind({ audience: 'public', fields: { text: '', updated: '' } }),
  supporters: kind({
    audience: 'public',
    fields: { name: '', position: 0, sample: false, ...PICTURE },
    sort: byPosition,
  }),
  events: kind({
    audience: 'members',
    fields: { ...EVENT_DETAILS, series: '', sample: false, updated: '', ...PICTURE },
    // An event timed only in words comes after those with a clock time.
    sort: ({ date, time }) => `${date} ${time || '24:00'}`,
    lastDay: 'date',
  }),
  turnouts: kind({ audience: 'members', fields: { going: 0 }, follows: { kind: 'events', by: 'id' } }),
  rsvps: kind({
    audience: { owner: 'userId' },
    fields: { event: '' },
    sort: ({ event }) => event,
    follows: { kind: 'events', by: 'event' },
    watchedByAdmins: true,
  }),
  announcements: kind({
    audience: 'members',
    fields: { ...ANNOUNCEMENT, sample: false, created: '', updated: '' },
    sort: ({ until }) => until,
    lastDay: 'until',
  }),
  gallery: kind({
    audience: 'members',
    fields: { caption: '', position: 0, sample: false, ...PICTURE },
    sort: byPosition,
  }),
  resources: kind({
    audience: 'members',
    fields: { ...RESOURCE_DETAILS, file: '', size: 0, sample: false, created: '', ...PICTURE },
    sort: ({ created }) => created,
  }),
  messages: kind({
    audience: { owner: 'userId' },
    fields: { message: '', adminReply: '', repliedAt: '', writeId: '', created: '' },
    sort: ({ created }) => created,
    watchedByAdmins: true,
  }),
  products: kind({
    audience: 'members',
    fields: {
      ...PRODUCT_DETAILS,
      inStock: false,
      images: [] as string[],
      imagesSmall: [] as string[],
      sample: false,
      created: '',
    },
    sort: ({ created }) => created,
  }),
  orders: kind({
    audience: { owner: 'userId' },
    fields: ORDER_FIELDS,
    sort: ({ created }) => created,
    watchedByAdmins: true,
  }),
  quizzes: kind({
    audience: 'members',
    onlyIf: 'published',
    fields: { title: '', questions: [] as Asked[], closesAt: '', version: '', sample: false, created: '' },
    redact: (quiz) => ({ ...quiz, questions: (quiz.questions as Question[]).map(withoutAnswer) }),
    // Not by closing time: an app of 0.2.0 lists quizzes in the order of this key.
    sort: ({ created }) => created,
    lastDay: 'closesAt',
    watchedByAdmins: true,
  }),
  quizScores: kind({
    audience: { owner: 'userId' },
    fields: ATTEMPT_FIELDS,
    sort: ({ created }) => created,
    follows: { kind: 'quizzes', by: 'quizId' },
    watchedByAdmins: true,
  }),
  users: kind({
    audience: { owner: 'id' },
    fields: {
      name: '',
      email: '',
      phone: '',
      avatar: '',
      role: '',
      verified: false,
      fromGoogle: false,
      firstSignIn: '',
      agreedAt: '',
    },
  }),
};

export type KindName = keyof typeof KINDS;
export type RecordOf<Name extends KindName> = (typeof KINDS)[Name]['fields'] & { id: string };
export type Member = RecordOf<'users'>;

const NAMES = Object.keys(KINDS) as KindName[];

export const KINDS_WITH_HISTORY = NAMES.filter((name) => KINDS[name].lastDay);

/** The kind to ask the server's history for, when a record of this one is missing. Both have the same id. */
export function leaderOf(name: KindName): KindName | undefined {
  const { lastDay, follows } = KINDS[name];
  return lastDay ? name : follows?.by === 'id' ? (follows.kind as KindName) : undefined;
}

export function followersOf(leader: KindName): { name: KindName; by: string }[] {
  return NAMES.flatMap((name) => {
    const { follows } = KINDS[name];
    return follows?.kind === leader ? [{ name, by: follows.by }] : [];
  });
}

export function readRecord<Name extends KindName>(name: Name, id: string, data: unknown): RecordOf<Name> {
  return { ...readFields(KINDS[name].fields, data), id };
}
