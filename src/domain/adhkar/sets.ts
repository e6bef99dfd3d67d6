import { addDays, type Day } from '../core/calendar';
import { wallClock } from '../core/zone';
import { timingsOn } from '../prayer/times';
import type { Settings } from '../settings/settings';

export type AdhkarSet = 'morning' | 'evening';

export const SET_NAMES: Record<AdhkarSet, string> = { morning: 'Morning adhkar', evening: 'Evening adhkar' };

interface AdhkarTime {
  /** The morning's from Fajr to Dhuhr, and the evening's from Asr to the last third of the night. */
  due: AdhkarSet | undefined;
  /** The day that each set's counts belong to. The morning's turns at the last third of the night, the evening's at Fajr. */
  days: Record<AdhkarSet, Day>;
}

export function adhkarAt(now: number, settings: Settings): AdhkarTime {
  const today = wallClock(now, settings.timeZone).day;
  const day = now < timingsOn(today, settings).Fajr ? addDays(today, -1) : today;
  const { Dhuhr, Asr, Lastthird } = timingsOn(day, settings);
  return {
    due: now < Dhuhr ? 'morning' : now >= Asr && now < Lastthird ? 'evening' : undefined,
    days: { morning: now < Lastthird ? day : addDays(day, 1), evening: day },
  };
}
