// The package's index would also bring the reverse conversion into the first paint.
import { gregorianToHijri } from '@tabby_ai/hijri-converter/dist/gregorianToHijri.js';
import { addDays, type Day, type DayParts, dayParts } from '../core/calendar';
import type { Settings } from '../settings/settings';

// Android's Intl prints Gregorian month names for this calendar.
const MONTHS = [
  'Muharram',
  'Safar',
  "Rabi' I",
  "Rabi' II",
  'Jumada I',
  'Jumada II',
  'Rajab',
  "Sha'ban",
  'Ramadan',
  'Shawwal',
  "Dhu al-Qa'dah",
  'Dhu al-Hijjah',
];

export const RAMADAN = 9;

export type HijriSettings = Pick<Settings, 'hijriOffset'>;

/** The Umm al-Qura date, moved by the local sighting's `offset`. Null outside the table (1924 to 2077). */
export function hijriDate(day: Day, settings: HijriSettings): DayParts | null {
  try {
    return gregorianToHijri(dayParts(addDays(day, settings.hijriOffset)));
  } catch {
    return null;
  }
}

/** `16 Jumada II 1447` */
export function formatHijri(day: Day, settings: HijriSettings): string {
  const date = hijriDate(day, settings);
  return date ? `${date.day} ${MONTHS[date.month - 1]} ${date.year}` : '';
}
