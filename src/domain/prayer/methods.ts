import type { Day } from '../core/calendar';
import type { Settings } from '../settings/settings';
import { PRAYERS } from './names';
import { ownTime } from './timetable';

export interface PrayerMethod {
  name: string;
  /** Degrees of the sun below the horizon. */
  fajrAngle: number;
  ishaAngle: number;
  /** For methods that set Isha by the clock instead: minutes after sunset. */
  ishaMinutes?: { usual: number; ramadan: number };
}

export const METHODS: Record<string, PrayerMethod> & { isna: PrayerMethod } = {
  isna: { name: 'Islamic Society of North America (ISNA)', fajrAngle: 15, ishaAngle: 15 },
  mwl: { name: 'Muslim World League', fajrAngle: 18, ishaAngle: 17 },
  egyptian: { name: 'Egyptian General Authority of Survey', fajrAngle: 19.5, ishaAngle: 17.5 },
  karachi: { name: 'University of Islamic Sciences, Karachi', fajrAngle: 18, ishaAngle: 18 },
  ummAlQura: {
    name: 'Umm al-Qura University, Makkah',
    fajrAngle: 18.5,
    ishaAngle: 0,
    ishaMinutes: { usual: 90, ramadan: 120 },
  },
};

export function prayerMethod(choice: { method: string; fajrAngle: number; ishaAngle: number }): PrayerMethod {
  const { method, fajrAngle, ishaAngle } = choice;
  if (method !== 'custom') return METHODS[method] ?? METHODS.isna;
  return { name: `Fajr at ${fajrAngle}°, Isha at ${ishaAngle}°`, fajrAngle, ishaAngle };
}

/** `methodConfirmed` is reset when one of these settings changes. */
export const METHOD_BASIS = ['latitude', 'longitude', 'timeZone', 'method', 'fajrAngle', 'ishaAngle'] as const;

/** Where the times of these days come from: `Kampala · Muslim World League · Hanafi Asr`. */
export function describeMethod(settings: Settings, days: Day[] = []): string {
  const method = `${prayerMethod(settings).name}${settings.asrSchool === 'hanafi' ? ' · Hanafi Asr' : ''}`;
  const own = days.flatMap((day) => PRAYERS.map((prayer) => ownTime(day, prayer, settings)));
  const source = `The mosque’s timetable${own.every(Boolean) ? '' : `, and where it has no time, ${method}`}`;
  return `${settings.place} · ${own.some(Boolean) ? source : method}`;
}
