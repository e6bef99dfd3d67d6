/** A date on the association's wall calendar, as `YYYY-MM-DD`. It names no instant and no time zone. */
export type Day = string;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const FRIDAY = 5;

// Our own names: the server has no Intl, and phones disagree on abbreviations.
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export interface DayParts {
  year: number;
  month: number;
  day: number;
}

export function dayParts(day: Day): DayParts {
  return { year: Number(day.slice(0, 4)), month: Number(day.slice(5, 7)), day: Number(day.slice(8, 10)) };
}

function utcMidnight(day: Day): number {
  const parts = dayParts(day);
  return Date.UTC(parts.year, parts.month - 1, parts.day);
}

export function addDays(day: Day, days: number): Day {
  return new Date(utcMidnight(day) + days * DAY).toISOString().slice(0, 10);
}

export function daysBetween(from: Day, to: Day): number {
  return (utcMidnight(to) - utcMidnight(from)) / DAY;
}

/** True for a date that exists, so not for 30 February. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && addDays(text, 0) === text;
}

export function isClockTime(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

/** 1 on 1 January. */
export function dayOfYear(day: Day): number {
  return daysBetween(`${day.slice(0, 4)}-01-01`, day) + 1;
}

/** 0 is Sunday. */
function weekdayOf(day: Day): number {
  return new Date(utcMidnight(day)).getUTCDay();
}

export function dayNames(day: Day): { weekday: string; month: string } {
  return { weekday: WEEKDAYS[weekdayOf(day)] ?? '', month: MONTHS[dayParts(day).month - 1] ?? '' };
}

/** `Fri 12 Mar`, with the year when it is not that of `today`. */
export function formatDay(day: Day, today: Day = day): string {
  const { weekday, month } = dayNames(day);
  const parts = dayParts(day);
  const year = parts.year === dayParts(today).year ? '' : ` ${parts.year}`;
  return `${weekday.slice(0, 3)} ${parts.day} ${month.slice(0, 3)}${year}`;
}

/** `Friday 12 March 2027` */
export function formatLongDay(day: Day): string {
  const { weekday, month } = dayNames(day);
  const parts = dayParts(day);
  return `${weekday} ${parts.day} ${month} ${parts.year}`;
}

/** `17:30` as it is, or as `5:30 pm`. */
export function formatClock(time: string, twelveHour: boolean): string {
  if (!twelveHour || !time) return time;
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? 'am' : 'pm'}`;
}

export function isFriday(day: Day): boolean {
  return weekdayOf(day) === FRIDAY;
}

/** `2 h 5 min`, or `70 days`. Rounds up, so that a countdown never reads zero while there is time left. */
export function formatTimeLeft(milliseconds: number): string {
  const total = Math.max(1, Math.ceil(milliseconds / MINUTE));
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ');
}

/** `just now`, `5 min ago`, `3 h ago`, `8 days ago` */
export function formatAge(milliseconds: number): string {
  if (milliseconds < MINUTE) return 'just now';
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min ago`;
  if (milliseconds < DAY) return `${Math.floor(milliseconds / HOUR)} h ago`;
  const days = Math.floor(milliseconds / DAY);
  return days === 1 ? '1 day ago' : `${days} days ago`;
}

/** The instant at which this minute began. */
export const thisMinute = (): number => Math.floor(Date.now() / MINUTE) * MINUTE;
