import { addDays, type Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { hijriDate, RAMADAN } from './hijri';
import { METHODS, prayerMethod } from './methods';
import { timingsOn } from './times';

interface Fast {
  suhoor: number;
  iftar: number;
}

/**
 * Both times err on the safe side: until the method is confirmed, suhoor ends at the earliest Fajr of any method, and
 * no offset puts iftar before sunset.
 */
function fastTimesOn(day: Day, settings: Settings): Fast {
  const earliest = {
    method: 'custom',
    fajrAngle: Math.max(...[prayerMethod(settings), ...Object.values(METHODS)].map(({ fajrAngle }) => fajrAngle)),
    fajrOffset: Math.min(0, settings.fajrOffset),
  };
  const { Fajr, Maghrib, Sunset } = timingsOn(day, settings.methodConfirmed ? settings : { ...settings, ...earliest });
  return { suhoor: Fajr, iftar: Math.max(Maghrib, Sunset) };
}

/** When a day's fast begins and ends. Undefined outside Ramadan. */
export function fastOn(day: Day, settings: Settings): Fast | undefined {
  return hijriDate(day, settings.hijriOffset)?.month === RAMADAN ? fastTimesOn(day, settings) : undefined;
}

export interface FastMoment {
  /**
   * `ended`: suhoor has ended, but it is not yet Fajr. `unsure`: the day after 29 Ramadan, a fast unless the moon is
   * seen.
   */
  kind: 'suhoor' | 'ended' | 'unsure' | 'iftar';
  at: number;
}

/** What a fasting person is waiting for. It starts at sunset on the eve of Ramadan. */
export function nextFastMoment(now: number, today: Day, settings: Settings): FastMoment | undefined {
  const { Fajr, Sunset } = timingsOn(today, settings);
  const fast = fastOn(today, settings);
  if (fast && now >= fast.suhoor && now < fast.iftar)
    return now < Fajr ? { kind: 'ended', at: fast.suhoor } : { kind: 'iftar', at: fast.iftar };

  const day = now < Sunset ? today : addDays(today, 1);
  const eve = hijriDate(addDays(day, -1), settings.hijriOffset);
  const coming = fastOn(day, settings);
  const at = (coming ?? (eve?.month === RAMADAN && eve.day === 29 ? fastTimesOn(day, settings) : undefined))?.suhoor;
  return at && now < at ? { kind: coming ? 'suhoor' : 'unsure', at } : undefined;
}
