import { type Day, MINUTE } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { iqamaOn, jumuahOn } from './iqama';
import type { Clock } from './iqama-check';
import { PRAYERS } from './names';
import { fastOn, withCaveat } from './ramadan';
import { timingsOn } from './times';

const LENGTH = 15 * MINUTE;

export interface Entry {
  id: string;
  title: string;
  start: number;
  end: number;
  place?: string;
}

/** As with reminders, each prayer has one alarm, and these entries take it when the day has them. */
const RINGS_INSTEAD: Record<string, string> = { Fajr: 'Suhoor', Dhuhr: 'Jumuah', Maghrib: 'Iftar' };

export function hasAlarm({ id }: Entry, sameDay: Entry[]): boolean {
  return !sameDay.some((other) => other.id === RINGS_INSTEAD[id]);
}

/** One day's entries in the prayer calendar feed. */
export function entriesOn(day: Day, settings: Settings, { instantOf, timeOf }: Clock): Entry[] {
  const timings = timingsOn(day, settings);
  const fast = fastOn(day, settings);
  const jumuah = jumuahOn(day, settings, instantOf);
  const entries = PRAYERS.map((prayer): Entry => {
    const start = timings[prayer];
    const iqama = jumuah && prayer === 'Dhuhr' ? undefined : iqamaOn(day, prayer, start, settings, instantOf);
    const title = iqama ? `${prayer} (iqama ${timeOf(iqama)})` : prayer;
    return { id: prayer, title, start, end: (iqama ?? start) + LENGTH };
  });
  if (jumuah)
    entries.push({
      id: 'Jumuah',
      title: 'Jumu’ah',
      start: jumuah,
      end: jumuah + 3 * LENGTH,
      place: settings.jumuahPlace,
    });
  if (fast) {
    entries.push({
      id: 'Suhoor',
      title: withCaveat('Suhoor ends', fast),
      start: fast.suhoor,
      end: fast.suhoor + MINUTE,
    });
    entries.push({ id: 'Iftar', title: withCaveat('Iftar', fast), start: fast.iftar, end: fast.iftar + LENGTH });
  }
  return entries;
}
