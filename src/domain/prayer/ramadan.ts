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
 * Both err on the safe side: until the method is confirmed, suhoor ends at the earliest Fajr of those offered, and
 * no offset puts iftar before sunset.
 */
function limitsOn(day: Day, settings: Settings): Fast {
  const earliest = {
    method: 'custom',
    fajrAngle: Math.max(...[prayerMethod(settings), ...Object.values(METHODS)].map(({ fajrAngle }) => fajrAngle)),
    fajrOffset: Math.min(0, settings.fajrOffset),
  };
  const { Fajr, Maghrib, Sunset } = timingsOn(day, settings.methodConfirmed ? settings : { ...settings, ...earliest });
  return { suhoor: Fajr, iftar: Math.max(Maghrib, Sunset) };
}

/** The limits of a day's fast, or nothing outside Ramadan. */
export function fastOn(day: Day, settings: Settings): Fast | undefined {
  return hijriDate(day, settings.hijriOffset)?.month === RAMADAN ? limitsOn(day, settings) : undefined;
}

export interface FastMoment {
  /** `ended` is suhoor's end when it has passed and Fajr has not. `unsure` follows a 29th, and hangs on the moon. */
  kind: 'suhoor' | 'ended' | 'unsure' | 'iftar';
  at: number;
}

/** What a fasting person is waiting for. It starts at sunset on the eve of Ramadan. */
export function nextOfFast(now: number, today: Day, settings: Settings): FastMoment | undefined {
  const { Fajr, Sunset } = timingsOn(today, settings);
  const fast = fastOn(today, settings);
  if (fast && now >= fast.suhoor && now < fast.iftar)
    return now < Fajr ? { kind: 'ended', at: fast.suhoor } : { kind: 'iftar', at: fast.iftar };

  const day = now < Sunset ? today : addDays(today, 1);
  const eve = hijriDate(addDays(day, -1), settings.hijriOffset);
  const coming = fastOn(day, settings);
  const at = (coming ?? (eve?.month === RAMADAN && eve.day === 29 ? limitsOn(day, settings) : undefined))?.suhoor;
  return at && now < at ? { kind: coming ? 'suhoor' : 'unsure', at } : undefined;
}
