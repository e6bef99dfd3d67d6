import { CalculationParameters, Coordinates, Madhab, PrayerTimes, Rounding } from 'adhan';
import { addDays, DAY, type Day, dayParts, MINUTE } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import type { Settings } from '../settings/settings';
import { hijriDate, RAMADAN } from './hijri';
import { jumuahOn } from './iqama';
import { prayerMethod } from './methods';
import { PRAYERS, type Prayer, type Timing } from './names';
import { ownTime } from './timetable';

export const IMSAK_LEAD = 10 * MINUTE;

/** Up to here, every day of the year has a sunrise, an Asr and a sunset. */
const LAST_WHOLE_LATITUDE = 65;

function sunTimes(day: Day, settings: Settings): PrayerTimes {
  const { fajrAngle, ishaAngle, ishaMinutes } = prayerMethod(settings);
  const season = ishaMinutes && hijriDate(day, settings)?.month === RAMADAN ? 'ramadan' : 'usual';
  // Built by hand because adhan's presets add a minute to Dhuhr.
  const parameters = new CalculationParameters('Other', fajrAngle, ishaAngle, ishaMinutes?.[season]);
  parameters.madhab = settings.asrSchool === 'hanafi' ? Madhab.Hanafi : Madhab.Shafi;
  parameters.rounding = Rounding.None;
  // adhan reads the date in the device's own zone, so it is handed the association's date as a local noon.
  const parts = dayParts(day);
  // A longitude past 180° comes from `longitudeOnClock`.
  const turns = Math.round(settings.longitude / 360);
  const longitude = settings.longitude - 360 * turns;
  const noon = new Date(parts.year, parts.month - 1, parts.day - turns, 12);
  const at = (latitude: number) => new PrayerTimes(new Coordinates(latitude, longitude), noon, parameters);
  const sun = at(settings.latitude);
  // A member can be where the sun does not rise or set. adhan's own rule for that can put Asr after Maghrib.
  const isWhole = sun.fajr < sun.dhuhr && sun.dhuhr < sun.asr && sun.asr < sun.sunset;
  return isWhole ? sun : at(Math.sign(settings.latitude) * LAST_WHOLE_LATITUDE);
}

type Timings = Readonly<Record<Timing, number>>;

/** Rounding comes last, so that derived timings do not drift. */
function workOutTimings(day: Day, settings: Settings): Timings {
  const sun = sunTimes(day, settings);
  const night = sun.sunrise.getTime() + DAY - sun.sunset.getTime();
  const at = (base: Date, shift = 0): number => Math.round((base.getTime() + shift) / MINUTE) * MINUTE;
  const ownOr = (name: Prayer | 'Sunrise', base: Date, offset = 0): number =>
    ownTime(day, name, settings) ?? at(base, offset * MINUTE);
  const Fajr = ownOr('Fajr', sun.fajr, settings.fajrOffset);
  return {
    Imsak: Fajr - IMSAK_LEAD,
    Fajr,
    Sunrise: ownOr('Sunrise', sun.sunrise),
    Dhuhr: ownOr('Dhuhr', sun.dhuhr, settings.dhuhrOffset),
    Asr: ownOr('Asr', sun.asr, settings.asrOffset),
    Sunset: at(sun.sunset),
    Maghrib: ownOr('Maghrib', sun.maghrib, settings.maghribOffset),
    Isha: ownOr('Isha', sun.isha, settings.ishaOffset),
    Firstthird: at(sun.sunset, night / 3),
    Midnight: at(sun.sunset, night / 2),
    Lastthird: at(sun.sunset, (2 * night) / 3),
  };
}

const workedOut = new WeakMap<Settings, Map<Day, Timings>>();

/**
 * The instants of a day's 11 timings: the mosque's own where its timetable has them, and otherwise computed. A screen
 * asks for one day many times, so they are kept for as long as these settings are.
 */
export function timingsOn(day: Day, settings: Settings): Timings {
  const days = workedOut.get(settings) ?? new Map<Day, Timings>();
  const timings = days.get(day) ?? workOutTimings(day, settings);
  workedOut.set(settings, days.set(day, timings));
  return timings;
}

export interface NextPrayer {
  prayer: Prayer;
  /** On a Friday, Jumu'ah stands in for Dhuhr until it starts. */
  name: Prayer | 'Jumu’ah';
  day: Day;
  at: number;
}

export function nextPrayer(now: number, settings: Settings): NextPrayer {
  // Starts a day back: far from the equator, yesterday's Isha can fall after midnight.
  for (let day = addDays(wallClock(now, settings.timeZone).day, -1); ; day = addDays(day, 1)) {
    const timings = timingsOn(day, settings);
    const jumuah = jumuahOn(day, settings, (on, time) => instantOf(on, time, settings.timeZone));
    for (const prayer of PRAYERS) {
      if (prayer === 'Dhuhr' && jumuah && jumuah > now) return { prayer, name: 'Jumu’ah', day, at: jumuah };
      if (timings[prayer] > now) return { prayer, name: prayer, day, at: timings[prayer] };
    }
  }
}
