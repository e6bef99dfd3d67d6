import * as v from 'valibot';
import { isDay } from '../core/calendar';
import { kind, write } from '../core/declare';
import { NO_READING } from './reading';
import { VERSE_COUNT } from './verses';

/** Worship is private: these reach their member's phones by pulls, and the API gives them to nobody. */
const PRIVATE = {
  audience: { owner: 'userId' },
  rules: {},
  confidential: true,
  unrecorded: true,
  personal: { field: 'userId', exported: true, whenMemberGoes: 'delete' },
} as const;

export const collections = {
  readings: kind({ ...PRIVATE, fields: NO_READING, serverFields: { userId: '', created: '' } }),
  bookmarks: kind({ ...PRIVATE, fields: { verse: 0, markedAt: 0 }, serverFields: { userId: '', created: '' } }),
};

function between(least: number, most: number, what: string) {
  const wanted = `${what} is a whole number from ${least} to ${most}.`;
  return v.pipe(
    v.number(),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, wanted),
  );
}

const time = between(0, Number.MAX_SAFE_INTEGER, 'A time');
const dayOrNone = v.pipe(
  v.string(),
  v.check((day) => !day || isDay(day), 'A day is written like 2027-03-12.'),
);
const planVerse = between(0, VERSE_COUNT + 1, 'A plan’s verse');

const wordsFor = (name: string) => ({
  name,
  received: () => `${name} saved`,
  refused: () => `${name} not saved`,
  address: () => '/read',
});

export const writes = {
  /** The whole of one phone's copy, so each makes the earlier ones needless. */
  'quran.read': write({
    ownRecordsOnly: true,
    payload: v.object({
      place: between(0, VERSE_COUNT, 'A place'),
      byJuz: v.boolean(),
      movedAt: time,
      finishBy: dayOrNone,
      plannedAt: time,
      nextVerse: planVerse,
      portionDay: dayOrNone,
      portionFrom: planVerse,
    }),
    quiet: true,
    words: wordsFor('Place in the Quran'),
  }),
  'quran.bookmark': write({
    ownRecordsOnly: true,
    payload: v.object({ verse: between(1, VERSE_COUNT, 'A verse'), kept: v.boolean(), at: time }),
    quiet: true,
    words: wordsFor('Bookmark'),
  }),
};
