import { DAY } from '../core/calendar';
import { wallClock } from '../core/zone';
import type { Settings } from '../settings/settings';

/** Where a member is. With no name it is the campus. */
export interface Place {
  name: string;
  latitude: number;
  longitude: number;
  timeZone: string;
}

/**
 * What a phone stores. `town` is the last town chosen, or empty for the campus, and is all that the server is told.
 * Choosing a position leaves it as it was.
 */
export const AT_CAMPUS = { name: '', latitude: 0, longitude: 0, timeZone: '', town: '' };
export type PlaceChoice = typeof AT_CAMPUS;

export const isPosition = ({ name, town }: PlaceChoice): boolean => name !== town;

/**
 * Samoa lies at 172° west but keeps the date of the east, so it counts as 188° east. That tells `timingsOn`, which
 * knows no time zones, which of the sun's days is meant.
 */
export function longitudeOnClock(longitude: number, timeZone: string, now: number): number {
  const { day, time } = wallClock(now, timeZone);
  return longitude + 360 * Math.round((Date.parse(`${day}T${time}Z`) - now) / DAY - longitude / 360);
}

/** The settings that give a place's times: the association's method and Hijri date, and nothing of its mosque's. */
export function settingsAt(settings: Settings, place: Place | undefined): Settings {
  if (!place?.name) return settings;
  return {
    ...settings,
    place: place.name,
    latitude: place.latitude,
    longitude: place.longitude,
    timeZone: place.timeZone,
    // If it took an earlier Fajr to match the mosque's board, the method alone would end suhoor too late.
    methodConfirmed: settings.methodConfirmed && settings.fajrOffset >= 0,
    fajrOffset: 0,
    dhuhrOffset: 0,
    asrOffset: 0,
    maghribOffset: 0,
    ishaOffset: 0,
    iqama: [],
    jumuahTime: '',
    jumuahPlace: '',
    timetable: [],
  };
}
