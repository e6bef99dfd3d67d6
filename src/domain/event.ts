import { isClockTime, isDay } from './calendar';
import { type Checked, checked, oneLine, paragraphs, required, tooLong } from './checks';
import { LIMITS } from './limits';

export const EVENT_DETAILS = { title: '', date: '', time: '', timeNote: '', location: '', description: '' };
export type EventDetails = typeof EVENT_DETAILS;

function dateProblem(date: string): string | undefined {
  if (!date) return 'Date is required.';
  return isDay(date) && date >= '2000' ? undefined : 'Date must be a real day, written like 2027-03-12.';
}

function timeProblem({ time, timeNote }: EventDetails): string | undefined {
  if (time) return isClockTime(time) ? undefined : 'Time must be on the 24-hour clock, like 17:30.';
  return timeNote ? undefined : 'Pick a time, or give it in words.';
}

export function checkEvent(typed: EventDetails): Checked<EventDetails> {
  const values = {
    title: oneLine(typed.title),
    date: typed.date.trim(),
    time: typed.time.trim(),
    timeNote: oneLine(typed.timeNote),
    location: oneLine(typed.location),
    description: paragraphs(typed.description),
  };
  return checked(values, {
    title: required('Title', values.title, LIMITS.title),
    date: dateProblem(values.date),
    time: timeProblem(values),
    timeNote: tooLong('The time in words', values.timeNote, LIMITS.name),
    location: required('Location', values.location, LIMITS.title),
    description: required('Description', values.description, LIMITS.text),
  });
}

/** `19:15, after Maghrib`, or whichever of the two was given. */
export function formatEventTime({ time, timeNote }: Pick<EventDetails, 'time' | 'timeNote'>): string {
  return [time, timeNote].filter(Boolean).join(', ');
}
