import { daysBetween, formatClock, isClockTime } from '../core/calendar';
import { type Checked, checked, dayProblem, oneLine, paragraphs, required, tooLong } from '../core/checks';
import { forWhomProblem } from '../core/for-whom';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';
import { FUNDS } from '../money/setup';
import { checkEnd } from './end';

export const MOST_GUESTS = 9;

/** `guests` is how many each member may bring, `price` is for each person, and `fund` is the book's fund for that money. */
const ADMISSION = { endDate: '', endTime: '', guests: 0, waitingList: false, price: 0, fund: '' };

export const EVENT_DETAILS = {
  ...ADMISSION,
  title: '',
  date: '',
  time: '',
  timeNote: '',
  location: '',
  description: '',
  forWhom: 'Everyone',
  /** The same for every week of a series. */
  circle: '',
  /** 0 for no limit. */
  capacity: 0,
  isPublic: false,
  cancelled: false,
  /** A weekly event is one record for each week, up to this day. */
  repeatUntil: '',
  /** The day that this week was first planned for. It differs from `date` once the week has been moved. */
  slot: '',
};
export type EventDetails = typeof EVENT_DETAILS;

function timeProblem({ time, timeNote }: EventDetails): string | undefined {
  if (time) return isClockTime(time) ? undefined : 'Time must be on the 24-hour clock, like 17:30.';
  return timeNote ? undefined : 'Pick a time, or give it in words.';
}

function repeatProblem({ repeatUntil, date, slot }: EventDetails, endBefore: string): string | undefined {
  if (!repeatUntil || repeatUntil === endBefore || dayProblem('Date', date)) return undefined;
  const days = daysBetween(slot || date, repeatUntil);
  if (days < 0) return 'The repeats cannot end before this event.';
  return (
    dayProblem('The last day', repeatUntil) ??
    (days > 7 * LIMITS.weeks ? `An event can repeat for at most ${LIMITS.weeks} weeks ahead.` : undefined)
  );
}

/**
 * `endBefore` is the stored `repeatUntil`. Unchanged, it is not checked again: it may have been set from a later week.
 */
export function checkEvent(typed: EventDetails, endBefore = ''): Checked<EventDetails> {
  const end = checkEnd({ ...typed, date: typed.date.trim(), time: typed.time.trim() });
  const values = {
    ...typed,
    ...end.values,
    fund: typed.price > 0 ? typed.fund || FUNDS.general : '',
    title: oneLine(typed.title),
    date: typed.date.trim(),
    time: typed.time.trim(),
    timeNote: oneLine(typed.timeNote),
    location: oneLine(typed.location),
    description: paragraphs(typed.description),
    forWhom: typed.forWhom || 'Everyone',
    isPublic: typed.isPublic && !typed.circle,
    repeatUntil: typed.repeatUntil.trim(),
  };
  return checked(values, {
    title: required('Title', values.title, LIMITS.title),
    date: dayProblem('Date', values.date),
    time: timeProblem(values),
    timeNote: tooLong('The time in words', values.timeNote, LIMITS.name),
    ...end.problems,
    location: required('Location', values.location, LIMITS.title),
    description: required('Description', values.description, LIMITS.text),
    forWhom: forWhomProblem(values.forWhom),
    capacity:
      Number.isInteger(values.capacity) && values.capacity >= 0
        ? undefined
        : 'Places must be a whole number, or empty for no limit.',
    guests:
      Number.isInteger(values.guests) && values.guests >= 0 && values.guests <= MOST_GUESTS
        ? undefined
        : `Guests must be a whole number, up to ${MOST_GUESTS}.`,
    price: amountProblem('Price', values.price, 0),
    fund: [FUNDS.zakat, FUNDS.dues].includes(values.fund) ? 'Ticket money cannot go to zakat or dues.' : undefined,
    repeatUntil: repeatProblem(values, endBefore),
  });
}

/** `19:15, after Maghrib`, or whichever of the two was given. */
export function formatEventTime(
  { time, timeNote }: Pick<EventDetails, 'time' | 'timeNote'>,
  twelveHour = false,
): string {
  return [formatClock(time, twelveHour), timeNote].filter(Boolean).join(', ');
}

/** Names a member's reply to an event, for a push that goes only to those who are coming. */
export const replyTo = (event: string) => ({ collection: 'rsvps', field: 'event', id: event }) as const;
