// Only the package's table: its conversions know nothing of announcements, and this is part of the first paint.
import { MONTH_STARTS } from '@tabby_ai/hijri-converter/dist/_lib/ummalqura.js';
import { addDays, type Day, type DayParts, daysBetween } from '../core/calendar';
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
export const SHAWWAL = 10;

/** `moons` has the first day of each announced month, in order. The day says which month it is. */
export type HijriSettings = Pick<Settings, 'hijriOffset' | 'moons' | 'offsetBeforeMoons'>;

/** A month of a year, counted from Muharram 1343, where the Umm al-Qura table begins. */
export type HijriMonth = number;

/** The table counts days from this one. So does this file, since the server's engine is slow with dates. */
const DAY_ZERO = '1858-11-16';
const FIRST_START = 23999;
const MEAN_MONTH = 29.530588;

const count = (day: Day): number => daysBetween(DAY_ZERO, day);
const tableStart = (month: HijriMonth): number => MONTH_STARTS[month] ?? Number.NaN;

/** 1 for Muharram. */
export const monthOfYear = (month: HijriMonth): number => (month % 12) + 1;
export const hijriYear = (month: HijriMonth): number => Math.floor(month / 12) + 1343;
export const hijriMonthName = (month: HijriMonth): string => MONTHS[month % 12] ?? '';

/** The month that begins on or nearest to this day. */
export const monthNear = (day: Day): HijriMonth => Math.round((count(day) - FIRST_START) / MEAN_MONTH);

/**
 * An announced month begins as announced. Any other begins as near to the calendar as it can while every month between
 * it and an announced one has 29 or 30 days. So an announcement moves another month only if it must.
 */
function start(month: HijriMonth, { hijriOffset, moons, offsetBeforeMoons }: HijriSettings): number {
  // Once a month is announced the server moves `hijriOffset`, for phones on 0.2.0.
  let at = tableStart(month) - (moons[0] ? offsetBeforeMoons : hijriOffset);
  // Only the nearest announcement on each side matters, and the server's engine is slow.
  let last = moons.length - 1;
  while (last > 0 && monthNear(moons[last] as Day) > month) last--;
  for (const moon of moons.slice(last, last + 2)) {
    const months = month - monthNear(moon);
    const [short, long] = [count(moon) + 29 * months, count(moon) + 30 * months];
    at = Math.min(Math.max(short, long), Math.max(Math.min(short, long), at));
  }
  return at;
}

export const firstDayOf = (month: HijriMonth, settings: HijriSettings): Day =>
  addDays(DAY_ZERO, start(month, settings) || 0);

export function hijriMonthOf(day: Day, settings: HijriSettings): HijriMonth {
  const month = monthNear(day);
  return count(day) < start(month, settings) ? month - 1 : month;
}

/** Null outside the table (1924 to 2077). */
export function hijriDate(day: Day, settings: HijriSettings): DayParts | null {
  const month = hijriMonthOf(day, settings);
  if (!tableStart(month + 1) || month < 0) return null;
  return { year: hijriYear(month), month: monthOfYear(month), day: count(day) - start(month, settings) + 1 };
}

/** The earlier of the two days on which a month can begin: it does if the moon is sighted the evening before. */
export function dayIfSighted(month: HijriMonth, settings: HijriSettings): Day {
  const thirtieth = start(month - 1, settings) + 29;
  // No moon is seen before Umm al-Qura's, so if the 30th is earlier, the doubt is whether the month before began late.
  // That is not so if it was announced, and Ramadan is never given a 31st day.
  const isFixed = monthOfYear(month) === SHAWWAL || settings.moons.some((moon) => monthNear(moon) === month - 1);
  const at = isFixed ? thirtieth : Math.min(start(month, settings), Math.max(thirtieth, tableStart(month)));
  return addDays(DAY_ZERO, at || 0);
}

/** Until this phone hears of this month or a later one, it can begin on either of two days. */
export function isInDoubt(month: HijriMonth, { moons }: HijriSettings): boolean {
  return !moons[0] || monthNear(moons[moons.length - 1] as Day) < month;
}

/** `16 Jumada II 1447`. On the two days that can be a month's first: `30 Sha'ban or 1 Ramadan 1448`, `1 or 2 Ramadan 1448`. */
export function formatHijri(day: Day, settings: HijriSettings): string {
  const date = hijriDate(day, settings);
  if (!date) return '';
  const month = monthNear(day);
  const named = `${hijriMonthName(month)} ${hijriYear(month)}`;
  const since = isInDoubt(month, settings) && daysBetween(dayIfSighted(month, settings), day);
  if (since === 0) return `30 ${hijriMonthName(month - 1)} or 1 ${named}`;
  if (since === 1) return `1 or 2 ${named}`;
  // If tomorrow turns out to be the 30th, the month began a day later than the calendar says.
  return `${since === -1 && date.day === 30 ? '29 or 30' : date.day} ${MONTHS[date.month - 1]} ${date.year}`;
}
