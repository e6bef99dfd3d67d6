import type { Day } from './calendar';

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone);
  if (!format) {
    const two = '2-digit';
    const fields = { year: 'numeric', month: two, day: two, hour: two, minute: two } as const;
    format = new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', ...fields });
    formats.set(timeZone, format);
  }
  return format;
}

/** What a clock in `timeZone` shows at an instant, wherever the phone thinks it is. Needs Intl: phone only. */
export function wallClock(instant: number, timeZone: string): { day: Day; time: string } {
  // Starting Intl is most of the first paint's work, and Kampala's clocks are UTC+3 all year.
  if (timeZone === 'Africa/Kampala') {
    const local = new Date(instant + 3 * 3_600_000).toISOString();
    return { day: local.slice(0, 10), time: local.slice(11, 16) };
  }
  const part: Partial<Record<string, string>> = {};
  for (const { type, value } of formatFor(timeZone).formatToParts(instant)) part[type] = value;
  return { day: `${part.year}-${part.month}-${part.day}`, time: `${part.hour}:${part.minute}` };
}

export const phoneZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** One of the server's timestamps, which have a space where ISO has a T. */
export function wallClockOf(timestamp: string, timeZone: string): { day: Day; time: string } {
  return wallClock(Date.parse(timestamp.replace(' ', 'T')) || 0, timeZone);
}

/** The instant at which a clock in `timeZone` shows this day and time. */
export function instantOf(day: Day, time: string, timeZone: string): number {
  const asUtc = (clock: { day: Day; time: string }): number => Date.parse(`${clock.day}T${clock.time}Z`);
  const correct = (guess: number): number => guess + asUtc({ day, time }) - asUtc(wallClock(guess, timeZone));
  // Twice, in case the clocks change between the first guess and the answer.
  return correct(correct(asUtc({ day, time })));
}
