import type { Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { iqamaOn, jumuahOn } from './iqama';
import type { Clock } from './iqama-check';
import { PRAYERS, type Prayer } from './names';
import { fastOn, withCaveat } from './ramadan';
import { timingsOn } from './times';

export interface Moment {
  name: string;
  at: number;
}

/**
 * What each prayer's reminder counts down to, and what it mentions besides. In Ramadan a countdown to Fajr would tell
 * someone that they may still eat, and on Friday one to Dhuhr could come after the khutbah has begun.
 */
export function remindersOn(
  day: Day,
  settings: Settings,
  { instantOf }: Pick<Clock, 'instantOf'>,
): { prayer: Prayer; main: Moment; others: Moment[] }[] {
  const timings = timingsOn(day, settings);
  const fast = fastOn(day, settings);
  const jumuah = jumuahOn(day, settings, instantOf);
  return PRAYERS.map((prayer) => {
    const adhan = { name: prayer, at: timings[prayer] };
    const iqama = iqamaOn(day, prayer, adhan.at, settings, instantOf);
    const gathering = iqama ? [{ name: 'Iqama', at: iqama }] : [];
    if (jumuah && prayer === 'Dhuhr') return { prayer, main: { name: 'Jumu’ah', at: jumuah }, others: [adhan] };
    if (fast && prayer === 'Fajr')
      return {
        prayer,
        main: { name: withCaveat('Suhoor’s end', fast), at: fast.suhoor },
        others: [adhan, ...gathering],
      };
    if (fast && prayer === 'Maghrib')
      return {
        prayer,
        main: { name: withCaveat('Iftar', fast), at: fast.iftar },
        others: fast.unsure ? [adhan, ...gathering] : gathering,
      };
    return { prayer, main: adhan, others: gathering };
  });
}
