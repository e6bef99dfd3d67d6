// The mosque's own times. They are part of the settings, which every page carries, so they are packed.
import { DAY, type Day, MINUTE } from '../core/calendar';
import type { Settings } from '../settings/settings';
import type { Prayer } from './names';

export type Column = Prayer | 'Sunrise' | `${Prayer}Iqama`;

/**
 * A month such as `2027-02`. Each column is a list with an entry for each day, like `1591,0,1,,-1`. An entry is the
 * change from the last one, which compresses well, and is empty if the day has no such time.
 *
 * The values are minutes from the `origin` of their day. They are instants, so that reading one needs no time zone, and
 * a change of zone cannot move a prayer away from the sun.
 */
export type TimetableMonth = { month: string } & Partial<Record<Column, string>>;

/** An iqama's value up to this is minutes after its adhan. */
export const MOST_MINUTES_AFTER = 90;

/** Midnight UTC a day early, so that in any zone every time is above `MOST_MINUTES_AFTER`. */
export const origin = (day: Day): number => Date.parse(day) - DAY;

export function valueOn(day: Day, column: Column, timetable: TimetableMonth[]): number | undefined {
  const date = Number(day.slice(8));
  const changes = timetable.find(({ month }) => day.startsWith(month))?.[column]?.split(',', date);
  return changes?.[date - 1] ? changes.reduce((sum, change) => sum + Number(change), 0) : undefined;
}

/** The instant that the timetable gives, if it gives one. An iqama needs its `adhan`. */
export function ownTime(
  day: Day,
  column: Column,
  { timetable }: Pick<Settings, 'timetable'>,
  adhan = 0,
): number | undefined {
  const value = valueOn(day, column, timetable);
  return value === undefined ? value : (value > MOST_MINUTES_AFTER ? origin(day) : adhan) + value * MINUTE;
}

/** Whether the committee stands behind this day's Fajr. If not, suhoor ends early to be safe. */
export function isConfirmedOn(day: Day, settings: Settings): boolean {
  return settings.methodConfirmed || !!ownTime(day, 'Fajr', settings);
}
