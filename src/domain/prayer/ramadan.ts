import { addDays, type Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { dayIfSighted, hijriDate, isInDoubt, monthNear, monthOfYear, RAMADAN, SHAWWAL } from './hijri';
import { METHODS, prayerMethod } from './methods';
import { timingsOn } from './times';

/** The two days that may or may not be a fast, until the phone hears of the moon. */
const DOUBTS: Partial<Record<number, Doubt>> = {
  [RAMADAN]: { note: 'Only if the new moon was sighted.', caveat: 'if Ramadan has begun' },
  [SHAWWAL]: { note: 'Only if the new moon was not sighted.', caveat: 'if still Ramadan' },
};

interface Doubt {
  note: string;
  /** For where there is no room for the note. */
  caveat: string;
}

export interface Fast {
  suhoor: number;
  iftar: number;
  /** Set on what may be the first fast, and on what may be the 30th. */
  unsure: Doubt | false;
}

/** Adds the caveat to a name such as "Iftar". */
export const withCaveat = (name: string, { unsure }: Pick<Fast, 'unsure'>): string =>
  unsure ? `${name} (${unsure.caveat})` : name;

/**
 * When a day's fast begins and ends. Undefined outside Ramadan. Both times err on the safe side: until the method is
 * confirmed, suhoor ends at the earliest Fajr of any method, and no offset puts iftar before sunset.
 */
export function fastOn(day: Day, settings: Settings): Fast | undefined {
  const month = monthNear(day);
  const doubt = DOUBTS[monthOfYear(month)];
  const unsure = doubt && isInDoubt(month, settings) && dayIfSighted(month, settings) === day ? doubt : false;
  if (!unsure && hijriDate(day, settings)?.month !== RAMADAN) return undefined;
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
  unsure: Doubt | false;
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
