// When an event is over. One that was given no end lasts until midnight.
import { addDays, type Day, daysBetween, formatClock, formatDay, isClockTime, isDay } from '../core/calendar';
import { type Checked, checked, dayProblem } from '../core/checks';

/** `endDate` is empty unless it is after `date`. */
export interface Span {
  date: Day;
  endDate: string;
  endTime: string;
}

/** What the association's clock shows. */
export interface WallClock {
  day: Day;
  time: string;
}

export const MOST_DAYS = 31;
/** An end before this hour that is also before the start is taken to be past midnight. A later one may be a slip. */
const MORNING = '08:00';
/** Stands in for a start that is given only in words, such as "after Isha". */
const DAWN = '05:00';

export const lastDayOf = ({ date, endDate }: Omit<Span, 'endTime'>): Day => endDate || date;

export const isOver = (event: Span, now: WallClock): boolean =>
  `${lastDayOf(event)} ${event.endTime || '24:00'}` <= `${now.day} ${now.time}`;

/** The `endDate` that keeps an event as long as it is, if it begins on `date` instead. */
export function endDateFrom(event: Omit<Span, 'endTime'>, date: Day): string {
  const isMovable = [event.date, event.endDate, date].every(isDay);
  return isMovable ? addDays(event.endDate, daysBetween(event.date, date)) : event.endDate;
}

function endDateProblem(date: Day, endDate: string): string | undefined {
  const days = daysBetween(date, endDate);
  if (days < 0) return 'The last day cannot be before the first.';
  return days >= MOST_DAYS ? `An event can last at most ${MOST_DAYS} days.` : undefined;
}

export function checkEnd({ date, time, ...typed }: Span & { time: string }): Checked<Omit<Span, 'date'>> {
  const [day, endTime] = [typed.endDate.trim(), typed.endTime.trim()];
  const isPastMidnight = !day && isDay(date) && endTime !== '' && endTime < MORNING && endTime < (time || DAWN);
  const endDate = isPastMidnight ? addDays(date, 1) : day === date ? '' : day;
  const early = !endDate && endTime <= time ? 'The end must be after the start, or on a later day.' : undefined;
  return checked(
    { endDate, endTime },
    {
      endDate: endDate && (dayProblem('The last day', endDate) ?? endDateProblem(date, endDate)),
      endTime: endTime && (isClockTime(endTime) ? early : 'The end must be on the 24-hour clock, like 21:30.'),
    },
  );
}

/** `until 21:30`, `until Sat 13 Mar, 02:00`, or nothing. */
export function formatEnd({ date, endDate, endTime }: Span, twelveHour = false): string {
  const end = [endDate && formatDay(endDate, date), formatClock(endTime, twelveHour)].filter(Boolean).join(', ');
  return end && `until ${end}`;
}
