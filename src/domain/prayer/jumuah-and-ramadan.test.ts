import { expect, test } from 'vitest';
import { instantOf, wallClock } from '../core/zone';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { entriesOn } from './calendar-entries';
import { prayerGlance } from './glance';
import { monthSheet } from './month-sheet';
import { fastOn } from './ramadan';
import { remindersOn } from './reminders';

const glanceAt = (time, settings = {}) =>
  prayerGlance(Date.parse(`${time}+03:00`), { ...DEFAULT_SETTINGS, ...settings });
const clock = {
  timeOf: (instant) => wallClock(instant, 'Africa/Kampala').time,
  instantOf: (day, time) => instantOf(day, time, 'Africa/Kampala'),
};

// On Friday 1 January 2027, Dhuhr is at 12:53.
test.each([
  ['2027-01-01T12:40', '12:45', 'Jumu’ah 12:45 in 5 min'],
  ['2027-01-01T12:46', '12:45', 'Dhuhr 12:53 in 7 min'],
  ['2027-01-01T13:05', '13:20', 'Jumu’ah 13:20 in 15 min'],
  ['2027-01-01T13:20', '13:20', 'Asr'],
  ['2027-01-01T04:00', '13:20', 'Fajr'],
  ['2027-01-01T12:40', '', 'Dhuhr'],
  ['2027-01-02T12:40', '12:45', 'Dhuhr'],
])('at %s, with Jumu’ah at "%s", the countdown is to %s', (now, jumuahTime, expected) => {
  const { next, time, countdown } = glanceAt(now, { jumuahTime });
  expect(`${next} ${time} ${countdown}`).toMatch(new RegExp(`^${expected}`));
});

test('the possible 30th fast has both its suhoor and its iftar, with the caveat', () => {
  const fastNote = 'Only if the new moon was not sighted.';
  expect(glanceAt('2027-03-09T05:00')).toMatchObject({ fast: 'Suhoor ends 05:42', fastNote });
  expect(glanceAt('2027-03-09T05:50')).toMatchObject({ fast: 'Suhoor ended 05:42', fastNote });
  expect(glanceAt('2027-03-09T18:00')).toMatchObject({ fast: 'Iftar 19:03', fastNote });
  expect(glanceAt('2027-03-08T18:00').fastNote).toBe('');
  expect(fastOn('2027-03-10', DEFAULT_SETTINGS)).toBeUndefined();
});

test('the calendar and the reminders have that fast too, and say that it may not be one', () => {
  const entries = entriesOn('2027-03-09', DEFAULT_SETTINGS, clock).map(({ title }) => title);
  expect(entries.slice(5)).toEqual(['Suhoor ends (if still Ramadan)', 'Iftar (if still Ramadan)']);
  const [dawn, , , dusk] = remindersOn('2027-03-09', DEFAULT_SETTINGS, clock);
  expect([dawn.main.name, dusk.main.name]).toEqual(['Suhoor’s end (if still Ramadan)', 'Iftar (if still Ramadan)']);
  expect(dusk.others).toMatchObject([{ name: 'Maghrib' }]);
});

test('the month’s sheet gives iftar a column of its own when an offset puts Maghrib before sunset', () => {
  const sheet = (month, maghribOffset) => monthSheet(month, { ...DEFAULT_SETTINGS, maghribOffset });
  const { days, hasIftar } = sheet('2027-02', -5);
  const { timings, fast } = days[7];
  expect([hasIftar, clock.timeOf(timings.Maghrib), clock.timeOf(fast.iftar)]).toEqual([true, '19:02', '19:07']);
  expect([sheet('2027-02', 0).hasIftar, sheet('2027-02', 3).hasIftar, sheet('2027-01', -5).hasIftar]).toEqual([
    false,
    false,
    false,
  ]);
});
