import { addDays, type Day, MINUTE } from '../core/calendar';
import { instantOf } from '../core/zone';
import { iqamaOn, jumuahOn } from '../prayer/iqama';
import { PRAYERS, type Prayer } from '../prayer/names';
import { fastOn } from '../prayer/ramadan';
import { timingsOn } from '../prayer/times';
import type { Settings } from '../settings/settings';
import type { WallOptions } from './options';

const ADHAN_LASTS = 2 * MINUTE;

/** One prayer at the mosque. Its instants, from `call` to `end`, are in order. */
export interface Gathering {
  day: Day;
  prayer: Prayer;
  name: Prayer | 'Jumu’ah';
  /** As the timetable lists them. On a Friday, `iqama` is the start of Jumu'ah. */
  adhan: number;
  iqama: number | undefined;
  /** When it is announced: at its adhan, but never before iftar, and Jumu'ah at its own time. */
  call: number;
  callEnds: number;
  /** When the screen goes dark, and when it lights again. With no iqama, the wall cannot know and stays lit. */
  start: number;
  end: number;
}

export function gatheringsOn(day: Day, settings: Settings, options: WallOptions): Gathering[] {
  const onClock = (on: Day, time: string): number => instantOf(on, time, settings.timeZone);
  const timings = timingsOn(day, settings);
  const jumuah = jumuahOn(day, settings, onClock);
  return PRAYERS.map((prayer) => {
    const adhan = timings[prayer];
    if (prayer === 'Dhuhr' && jumuah) {
      const [call, callEnds, start, end] = [jumuah, jumuah, jumuah, jumuah + options.jumuah * MINUTE];
      return { day, prayer, name: 'Jumu’ah', adhan, iqama: jumuah, call, callEnds, start, end };
    }
    const iqama = iqamaOn(day, prayer, adhan, settings, onClock);
    const call = (prayer === 'Maghrib' && fastOn(day, settings)?.iftar) || adhan;
    // The adhan is shown for a minute even if the iqama follows at once.
    const start = iqama ? Math.max(iqama, call + MINUTE) : call + ADHAN_LASTS;
    const tomorrow = prayer === 'Isha' && fastOn(addDays(day, 1), settings);
    const hasTarawih = tomorrow && !tomorrow.unsure;
    const end = start + (iqama ? (hasTarawih ? options.tarawih : options.prayer) * MINUTE : 0);
    return { day, prayer, name: prayer, adhan, iqama, call, callEnds: Math.min(call + ADHAN_LASTS, start), start, end };
  });
}
