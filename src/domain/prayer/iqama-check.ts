import { addDays, type Day, formatDay, isClockTime } from '../core/calendar';
import { dayProblem } from '../core/checks';
import { isObject } from '../core/fields';
import type { Settings } from '../settings/settings';
import { type InstantOf, type IqamaPeriod, iqamaByRule, periodOn } from './iqama';
import { PRAYERS, type Prayer } from './names';
import { timingsOn } from './times';
import { MOST_MINUTES_AFTER } from './timetable';

/** Every page carries the settings, so they stay small. */
export const MOST_PERIODS = 12;

export const NOT_A_LIST = 'The iqama must be a list, like [{"from": "2027-01-01", "Fajr": "06:15", "Maghrib": "+5"}].';

export interface IqamaFault {
  message: string;
  /** The faulty period's index in the list. `field` is the field within it. */
  index?: number;
  field?: keyof IqamaPeriod;
}

/** The association's clock and date, as the phone or the server reads them. */
export interface Clock {
  today: Day;
  instantOf: InstantOf;
  timeOf(instant: number): string;
}

function ruleProblem(prayer: Prayer, rule: unknown): string | undefined {
  if (rule === undefined || rule === '' || (typeof rule === 'string' && isClockTime(rule))) return undefined;
  if (typeof rule !== 'string' || rule[0] !== '+')
    return `The ${prayer} iqama must be a time like 13:15, or minutes after the adhan like +10.`;
  if (/^\+\d\d?$/.test(rule) && Number(rule) <= MOST_MINUTES_AFTER) return undefined;
  return `The ${prayer} iqama must be from 0 to ${MOST_MINUTES_AFTER} whole minutes after the adhan.`;
}

/** The first thing wrong with the list's form. The dashboard can send any JSON. */
export function shapeFault(periods: unknown): IqamaFault | undefined {
  if (!Array.isArray(periods) || !periods.every(isObject)) return { message: NOT_A_LIST };
  if (periods.length > MOST_PERIODS)
    return { message: `There can be at most ${MOST_PERIODS} iqama periods. Remove one that has ended.` };
  for (const [index, { from = '', ...rules }] of periods.entries()) {
    const twice = periods.findIndex((other) => other.from === from) < index;
    const message =
      dayProblem('The first day of an iqama period', typeof from === 'string' ? from : '?') ??
      (twice ? `Two iqama periods begin on ${from}.` : undefined);
    if (message) return { index, field: 'from', message };
    const stray = Object.keys(rules).find((name) => !PRAYERS.includes(name as Prayer));
    if (stray !== undefined) return { message: `“${stray}” is not one of ${PRAYERS.join(', ')}.` };
    for (const field of PRAYERS) {
      const message = ruleProblem(field, rules[field]);
      if (message) return { index, field, message };
    }
  }
  return undefined;
}

/** In order of date, and without the prayers that have no iqama. */
export function tidyPeriods(periods: IqamaPeriod[]): IqamaPeriod[] {
  return periods
    .map((period) => ({
      from: period.from,
      ...Object.fromEntries(PRAYERS.filter((name) => period[name]).map((name) => [name, period[name]])),
    }))
    .sort((a, b) => (a.from < b.from ? -1 : 1));
}

/** Today for the period in force, and its first day for any other. */
function dayToJudge(period: IqamaPeriod, periods: IqamaPeriod[], today: Day): Day {
  return periodOn(today, tidyPeriods(periods))?.from === period.from ? today : period.from;
}

/**
 * Finds an iqama outside its prayer's time. Rules that were already stored are not checked: the adhan may have drifted
 * past them since, and that must not block every other change to the settings.
 */
export function timingFault(settings: Settings, stored: IqamaPeriod[], clock: Clock): IqamaFault | undefined {
  for (const [index, period] of settings.iqama.entries()) {
    const before = stored.find(({ from }) => from === period.from);
    for (const [order, field] of PRAYERS.entries()) {
      const rule = period[field];
      if (!rule || rule === before?.[field]) continue;
      const day = dayToJudge(period, settings.iqama, clock.today);
      const timings = timingsOn(day, settings);
      const at = iqamaByRule(day, field, timings[field], rule, clock.instantOf);
      const fault = (what: string, limit: number): IqamaFault => ({
        index,
        field,
        message: `The ${field} iqama, ${clock.timeOf(at)}, is ${what}: ${clock.timeOf(limit)} on ${formatDay(day, clock.today)}.`,
      });
      if (at < timings[field]) return fault('before its adhan', timings[field]);
      const end = field === 'Fajr' ? 'Sunrise' : PRAYERS[order + 1];
      if (end && at >= timings[end]) return fault(`not before ${end}`, timings[end]);
    }
  }
  return undefined;
}

/** Jumu'ah may begin before Dhuhr, with its khutbah, but not at 01:00 typed for 13:00. */
export function jumuahProblem(settings: Settings, { today, instantOf, timeOf }: Clock): string | undefined {
  if (!settings.jumuahTime) return undefined;
  const { Sunrise, Asr } = timingsOn(today, settings);
  const at = instantOf(today, settings.jumuahTime);
  if (at > Sunrise && at < Asr) return undefined;
  return `Jumu’ah, ${settings.jumuahTime}, must be between sunrise and Asr: ${timeOf(Sunrise)} and ${timeOf(Asr)}.`;
}

/** For each fixed time of a period, the first day within a year on which the adhan, or for Fajr the sunrise, has passed it. */
export function overtakenDays(period: IqamaPeriod, settings: Settings, clock: Clock): Partial<Record<Prayer, Day>> {
  const periods = tidyPeriods(settings.iqama);
  const fixed = PRAYERS.filter((prayer) => isClockTime(period[prayer] ?? ''));
  const found: Partial<Record<Prayer, Day>> = {};
  const first = dayToJudge(period, periods, clock.today);
  if (first < clock.today) return found;
  for (let ahead = 0; ahead < 366 && fixed.some((prayer) => !found[prayer]); ahead++) {
    const day = addDays(first, ahead);
    if (periodOn(day, periods)?.from !== period.from) break;
    const timings = timingsOn(day, settings);
    for (const prayer of fixed.filter((name) => !found[name])) {
      const at = iqamaByRule(day, prayer, timings[prayer], period[prayer] ?? '', clock.instantOf);
      if (at < timings[prayer] || (prayer === 'Fajr' && at >= timings.Sunrise)) found[prayer] = day;
    }
  }
  return found;
}
