import { type Day, MINUTE } from '../core/calendar';
import { type InstantOf, iqamaOn } from '../prayer/iqama';
import { timingsOn } from '../prayer/times';
import type { Settings } from '../settings/settings';
import type { AdhkarSet } from './sets';

const AFTER_ADHAN = 30 * MINUTE;
const AFTER_IQAMA = 15 * MINUTE;

/** Each reminder waits until Fajr or Asr has been prayed, so that no phone rings in the congregation. */
export function adhkarRemindersOn(
  day: Day,
  settings: Settings,
  instantOf: InstantOf,
): { set: AdhkarSet; at: number; staleAt: number }[] {
  const timings = timingsOn(day, settings);
  function after(prayer: 'Fajr' | 'Asr'): number {
    const iqama = iqamaOn(day, prayer, timings[prayer], settings, instantOf) ?? 0;
    return Math.max(timings[prayer] + AFTER_ADHAN, iqama + AFTER_IQAMA);
  }
  return [
    { set: 'morning', at: after('Fajr'), staleAt: timings.Dhuhr },
    { set: 'evening', at: after('Asr'), staleAt: timings.Firstthird },
  ];
}
