import { addDays, type Day, isFriday, MINUTE } from '../core/calendar';
import type { Settings } from '../settings/settings';
import type { Prayer } from './names';
import { ownTime } from './timetable';

/** Holds from its day until the next period's. A prayer has a time (`13:15`), minutes after its adhan (`+10`) or none. */
export type IqamaPeriod = { from: Day } & Partial<Record<Prayer, string>>;

/** The instant of a time on the association's clock. Phone and server each have their own way to find it. */
export type InstantOf = (day: Day, time: string) => number;

/** Periods are stored in order of date. */
export function periodOn(day: Day, periods: IqamaPeriod[]): IqamaPeriod | undefined {
  return periods.filter(({ from }) => from <= day).pop();
}

/** When Jumu'ah starts. Undefined on other days, and if the committee has set no time. */
export function jumuahOn(day: Day, { jumuahTime }: Settings, instantOf: InstantOf): number | undefined {
  return jumuahTime && isFriday(day) ? instantOf(day, jumuahTime) : undefined;
}

/** The instant that a rule gives, even if that is before the adhan. */
export function iqamaByRule(day: Day, prayer: Prayer, adhan: number, rule: string, instantOf: InstantOf): number {
  if (rule[0] === '+') return adhan + Number(rule) * MINUTE;
  // Far from the equator, a summer's Isha is prayed after midnight.
  return instantOf(prayer === 'Isha' && rule < '03' ? addDays(day, 1) : day, rule);
}

/** The timetable's, or else the period's. Never before the adhan, which drifts through the year and can pass a fixed time. */
export function iqamaOn(
  day: Day,
  prayer: Prayer,
  adhan: number,
  settings: Settings,
  instantOf: InstantOf,
): number | undefined {
  const rule = periodOn(day, settings.iqama)?.[prayer];
  const at =
    ownTime(day, `${prayer}Iqama`, settings, adhan) ?? (rule && iqamaByRule(day, prayer, adhan, rule, instantOf));
  return at ? Math.max(adhan, at) : undefined;
}
