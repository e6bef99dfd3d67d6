import { addDays, type Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { hijriDate, RAMADAN } from './hijri';
import { METHODS, prayerMethod } from './methods';
import { timingsOn } from './times';

export interface Fast {
  suhoor: number;
  iftar: number;
  /** The calendar ends Ramadan after 29 days, and this is the next: a fast unless the new moon is seen. */
  unsure: boolean;
}

export const UNSURE_NOTE = 'Only if the new moon was not sighted.';

/** Adds the caveat to a name such as "Iftar", where there is no room for the note. */
export const withCaveat = (name: string, { unsure }: Fast): string => (unsure ? `${name} (if still Ramadan)` : name);

/**
 * When a day's fast begins and ends. Undefined outside Ramadan. Both times err on the safe side: until the method is
 * confirmed, suhoor ends at the earliest Fajr of any method, and no offset puts iftar before sunset.
 */
export function fastOn(day: Day, settings: Settings): Fast | undefined {
  const unsure = hijriDate(day, settings)?.month !== RAMADAN;
  const eve = hijriDate(addDays(day, -1), settings);
  if (unsure && !(eve?.month === RAMADAN && eve.day === 29)) return undefined;
  const earliest = {
    method: 'custom',
    fajrAngle: Math.max(...[prayerMethod(settings), ...Object.values(METHODS)].map(({ fajrAngle }) => fajrAngle)),
    fajrOffset: Math.min(0, settings.fajrOffset),
  };
  const { Fajr, Maghrib, Sunset } = timingsOn(day, settings.methodConfirmed ? settings : { ...settings, ...earliest });
  return { suhoor: Fajr, iftar: Math.max(Maghrib, Sunset), unsure };
}

export interface FastMoment {
  /** `ended`: suhoor has ended, but it is not yet Fajr. */
  kind: 'suhoor' | 'ended' | 'iftar';
  at: number;
  unsure: boolean;
}

/** What a fasting person is waiting for. It starts at sunset on the eve of Ramadan. */
export function nextFastMoment(now: number, today: Day, settings: Settings): FastMoment | undefined {
  const { Fajr, Sunset } = timingsOn(today, settings);
  const fast = fastOn(today, settings);
  if (fast && now >= fast.suhoor && now < fast.iftar) {
    const { suhoor, iftar, unsure } = fast;
    return now < Fajr ? { kind: 'ended', at: suhoor, unsure } : { kind: 'iftar', at: iftar, unsure };
  }
  const coming = now < Sunset ? fast : fastOn(addDays(today, 1), settings);
  return coming && now < coming.suhoor ? { kind: 'suhoor', at: coming.suhoor, unsure: coming.unsure } : undefined;
}
