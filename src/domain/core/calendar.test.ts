import { expect, test } from 'vitest';
import { formatHijri } from '../prayer/hijri';
import { usualVerse } from '../quran/daily-verse';
import { DAILY_FILES, verseFileIndex } from '../quran/verses';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { DAY, formatAge, formatDay, formatTimeLeft, HOUR, isDay, MINUTE } from './calendar';

test('the Hijri date uses our own month names', () => {
  expect(formatHijri('2025-12-07', DEFAULT_SETTINGS)).toBe('16 Jumada II 1447');
});

test("an offset of -1 on 1 Ramadan gives the last day of Sha'ban", () => {
  expect(formatHijri('2027-02-08', DEFAULT_SETTINGS)).toBe("30 Sha'ban or 1 Ramadan 1448");
  expect(formatHijri('2027-02-07', { ...DEFAULT_SETTINGS, hijriOffset: -1 })).toBe("29 Sha'ban 1448");
});

test('a phone whose clock is outside the Hijri table shows no Hijri date, and does not crash', () => {
  expect(formatHijri('2099-01-01', DEFAULT_SETTINGS)).toBe('');
});

test('a date shows its year only when it is not this one', () => {
  expect(formatDay('2027-03-12', '2027-01-01')).toBe('Fri 12 Mar');
  expect(formatDay('2027-03-12', '2026-12-31')).toBe('Fri 12 Mar 2027');
});

test('only days that exist are dates', () => {
  const typed = ['2028-02-29', '2027-02-29', '2027-13-01', '12/03/2027', ''];
  expect(typed.filter(isDay)).toEqual(['2028-02-29']);
});

test('lengths of time read plainly', () => {
  expect([1, HOUR, 125 * MINUTE].map(formatTimeLeft)).toEqual(['1 min', '1 h', '2 h 5 min']);
  expect([47 * HOUR, 48 * HOUR, 1688 * HOUR].map(formatTimeLeft)).toEqual(['47 h', '2 days', '70 days']);
  expect([-HOUR, 5 * MINUTE, DAY, 8 * DAY].map(formatAge)).toEqual([
    'just now',
    '5 min ago',
    '1 day ago',
    '8 days ago',
  ]);
});

test('the ayah of the day is the day of the year plus one, and is always among the files kept offline', () => {
  expect(['2027-01-01', '2027-12-31', '2028-12-31'].map(usualVerse)).toEqual([2, 366, 367]);
  expect(verseFileIndex(367)).toBeLessThan(DAILY_FILES);
});
