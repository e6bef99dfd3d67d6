import { type Day, formatDay, isDay, MINUTE } from '../core/calendar';
import { isObject } from '../core/fields';
import type { Settings } from '../settings/settings';
import type { Clock } from './iqama-check';
import { daysOfMonth } from './month-sheet';
import { PRAYERS, type Prayer, type Timing } from './names';
import { timingsOn } from './times';
import { type Column, MOST_MINUTES_AFTER, origin, ownTime } from './timetable';
import { COLUMNS, columnName, type DayValues, unpack } from './timetable-days';

/** A year, with room to import it while some of the last one is left. */
const MOST_MONTHS = 18;

export const NOT_A_TIMETABLE = 'The timetable is not in the form that the app writes. Import it at /admin/timetable.';

function isMonth(packed: unknown): boolean {
  if (!isObject(packed) || typeof packed.month !== 'string' || !isDay(`${packed.month}-01`)) return false;
  return Object.entries(packed).every(
    ([name, list]) =>
      name === 'month' ||
      (COLUMNS.includes(name as Column) &&
        typeof list === 'string' &&
        /^(-?\d{1,4})?(,(-?\d{1,4})?){0,30}$/.test(list)),
  );
}

/** The dashboard can send any JSON. */
export function timetableShapeProblem(timetable: unknown): string | undefined {
  if (!Array.isArray(timetable) || !timetable.every(isMonth)) return NOT_A_TIMETABLE;
  if (new Set(timetable.map(({ month }) => month)).size < timetable.length) return NOT_A_TIMETABLE;
  if (timetable.length <= MOST_MONTHS) return undefined;
  return `The timetable would hold ${timetable.length} months; the limit is ${MOST_MONTHS}.`;
}

/** The day's times by the sun alone, which no choice of method or offset moves, but for Fajr and Isha. */
export function sunOn(day: Day, settings: Settings): Record<Timing, number> {
  return timingsOn(day, { ...settings, timetable: [], asrSchool: 'standard', dhuhrOffset: 0, asrOffset: 0 });
}

type Bound = [from: Timing, minutes: number];

/** The earliest and the latest that a time can be. They allow for every method, but not for a clock an hour out. */
const WINDOWS: Record<Prayer | 'Sunrise', [Bound, Bound]> = {
  Fajr: [
    ['Sunrise', -300],
    ['Sunrise', -1],
  ],
  Sunrise: [
    ['Sunrise', -20],
    ['Sunrise', 20],
  ],
  Dhuhr: [
    ['Dhuhr', -5],
    ['Dhuhr', 180],
  ],
  Asr: [
    ['Asr', -15],
    ['Sunset', -1],
  ],
  Maghrib: [
    ['Sunset', 0],
    ['Sunset', 45],
  ],
  Isha: [
    ['Sunset', 1],
    ['Sunset', 330],
  ],
};

const SUN_WORDS: Partial<Record<Timing, string>> = { Dhuhr: 'midday', Asr: 'the earliest Asr' };

/** The prayer that a column is about. */
export const subjectOf = (column: Column) => column.replace('Iqama', '') as Prayer | 'Sunrise';

/** What cannot be right about one day's times. `sun` is from `sunOn`. */
export function dayProblem(
  day: Day,
  values: DayValues,
  sun: Record<Timing, number>,
  timeOf: Clock['timeOf'],
): string | undefined {
  const times: DayValues = {};
  const named = (column: Column): string => `${columnName(column)}, ${timeOf(times[column] ?? 0)}`;
  for (const column of COLUMNS) {
    const [value, subject] = [values[column], subjectOf(column)];
    if (value === undefined) continue;
    const isAfterAdhan = column !== subject && value >= 0 && value <= MOST_MINUTES_AFTER;
    if (!isAfterAdhan && value <= MOST_MINUTES_AFTER) return `${columnName(column)} is not a time of that day.`;
    // Minutes after a computed adhan move with the method, as a period's do.
    const from = isAfterAdhan ? times[subject] : origin(day);
    if (from === undefined) continue;
    const at = from + value * MINUTE;
    times[column] = at;
    for (const [side, [timing, minutes]] of WINDOWS[subject].entries()) {
      const limit = sun[timing] + minutes * MINUTE;
      if (side === 0 ? at >= limit : at <= limit) continue;
      const away = (at - sun[timing]) / MINUTE;
      const how = away === 0 ? 'at' : `${Math.abs(away)} min ${away < 0 ? 'before' : 'after'}`;
      return `${named(column)}, is ${how} ${column === 'Sunrise' ? 'the computed one' : (SUN_WORDS[timing] ?? timing.toLowerCase())}, ${timeOf(sun[timing])}.`;
    }
  }
  // A comparison with a missing time is false.
  const at = (column: Column): number => times[column] ?? Number.NaN;
  for (const [order, prayer] of PRAYERS.entries()) {
    const iqama: Column = `${prayer}Iqama`;
    const next: Column | undefined = prayer === 'Fajr' ? 'Sunrise' : PRAYERS[order + 1];
    if (at(iqama) < at(prayer)) return `${named(iqama)}, is before its adhan, ${timeOf(at(prayer))}.`;
    for (const column of [prayer, iqama])
      if (next && at(column) >= at(next)) return `${named(column)}, is not before ${named(next)}.`;
  }
  return undefined;
}

/**
 * Checks the days that a save changes. When the place moves it checks every coming day too, since the times were
 * another place's.
 */
export function timetableProblems(settings: Settings, stored: Settings, { today, timeOf }: Clock) {
  const moved = settings.latitude !== stored.latitude || settings.longitude !== stored.longitude;
  if (!moved && JSON.stringify(settings.timetable) === JSON.stringify(stored.timetable)) return {};
  const before = unpack(stored.timetable);
  for (const [day, values] of Object.entries(unpack(settings.timetable))) {
    const isNew = COLUMNS.some((column) => values[column] !== before[day]?.[column]);
    const problem = (isNew || (moved && day >= today)) && dayProblem(day, values, sunOn(day, settings), timeOf);
    if (!problem) continue;
    const fault = `${formatDay(day, today)}: ${problem}`;
    if (isNew) return { timetable: fault };
    return { latitude: `The mosque’s timetable does not fit this place, so remove it first. ${fault}` };
  }
  return {};
}

/** What rounding and a nearby place can account for. */
const SAME_FAJR = 3;

/**
 * By how many minutes the mosque's Fajr is earlier than the method's, or 0 if the two agree. Such a method would end
 * suhoor late in the towns, and on days that the timetable lacks. One day of each month is enough to tell a method.
 */
export function fajrLead(settings: Settings): number {
  const leads = settings.timetable.map(({ month }) => {
    const day = daysOfMonth(month).find((each) => ownTime(each, 'Fajr', settings));
    if (!day) return 0;
    return (timingsOn(day, { ...settings, timetable: [] }).Fajr - timingsOn(day, settings).Fajr) / MINUTE;
  });
  return Math.max(0, ...leads.filter((lead) => lead > SAME_FAJR));
}
