import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { addDays, MINUTE } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { prayerGlance } from './glance';
import { describeMethod } from './methods';
import { PRAYERS } from './names';
import { fastOn } from './ramadan';
import { remindersOn } from './reminders';
import { timingsOn } from './times';
import { origin } from './timetable';
import { runningOut, unpack, withDays } from './timetable-days';

const at = (day, time) => instantOf(day, time, 'Africa/Kampala');
const value = (day, time) => (at(day, time) - origin(day)) / MINUTE;
const daysFrom = (first, length, values) =>
  Object.fromEntries(Array.from({ length }, (_, index) => addDays(first, index)).map((day) => [day, values(day)]));

// In Ramadan.
const DAY = '2027-02-15';
const timetable = withDays([], { [DAY]: { Fajr: value(DAY, '05:50'), FajrIqama: 15, Maghrib: value(DAY, '19:15') } });
const settings = {
  ...DEFAULT_SETTINGS,
  timetable,
  fajrOffset: 7,
  iqama: [{ from: '2027-01-01', Fajr: '06:30', Isha: '+5' }],
};

test('the mosque’s times decide suhoor, iftar, home and the reminders, with no offset and no caveat', () => {
  expect(fastOn(DAY, settings)).toMatchObject({ suhoor: at(DAY, '05:50'), iftar: at(DAY, '19:15') });
  expect(prayerGlance(at(DAY, '04:00'), settings)).toMatchObject({
    time: '05:50',
    iqama: 'Iqama 06:05',
    fast: 'Suhoor ends 05:50',
    fastNote: '',
  });
  const [fajr, , , maghrib, isha] = remindersOn(DAY, settings, { instantOf: at });
  expect([fajr.main.at, maghrib.main.at]).toEqual([at(DAY, '05:50'), at(DAY, '19:15')]);
  expect(isha.others).toEqual([{ name: 'Iqama', at: isha.main.at + 5 * MINUTE }]);
});

test('other days are computed, and the evening before one says so', () => {
  for (const day of [addDays(DAY, -1), addDays(DAY, 1), '2028-02-15'])
    expect(timingsOn(day, settings)).toEqual(timingsOn(day, { ...settings, timetable: [] }));
  expect(prayerGlance(at(DAY, '22:00'), settings).fastNote).toMatch(/^The earliest Fajr/);
});

test('the words say where a day’s times come from', () => {
  const whole = {
    ...settings,
    timetable: withDays([], { [DAY]: Object.fromEntries(PRAYERS.map((name) => [name, 2000])) }),
  };
  expect(describeMethod(whole, [DAY])).toBe('Kampala · The mosque’s timetable');
  expect(describeMethod(settings, [DAY])).toMatch(
    /^Kampala · The mosque’s timetable, and where it has no time, Islamic/,
  );
  expect(describeMethod(whole, ['2027-02-16'])).toMatch(/^Kampala · Islamic/);
});

test('a change of time zone keeps each prayer with the sun', () => {
  const { Maghrib } = timingsOn(DAY, { ...settings, timeZone: 'Africa/Kigali' });
  expect(wallClock(Maghrib, 'Africa/Kigali').time).toBe('18:15');
});

test('a year of adhans and iqamas comes back whole, and compresses to under 2 kB', () => {
  const year = daysFrom('2027-01-01', 365, (day) => {
    const timings = timingsOn(day, DEFAULT_SETTINGS);
    const minutes = (name) => (timings[name] - origin(day)) / MINUTE;
    const iqamas = PRAYERS.map((name) => [`${name}Iqama`, Math.ceil(minutes(name) / 5) * 5 + 10]);
    return Object.fromEntries([...[...PRAYERS, 'Sunrise'].map((name) => [name, minutes(name)]), ...iqamas]);
  });
  delete year['2027-03-01'];
  const packed = withDays([], year);
  expect(unpack(packed)).toEqual(year);
  expect(gzipSync(JSON.stringify(packed)).length).toBeLessThan(2000);
});

test('the end is announced two weeks ahead, for iqamas too, and a few missing days are no end', () => {
  const january = daysFrom('2027-01-01', 31, () => ({ Fajr: 1600 }));
  const title = (days, today) => runningOut(withDays([], days), today)?.title;
  expect(title(january, '2027-01-16')).toBeUndefined();
  expect(title(january, '2027-01-17')).toBe('The mosque’s timetable ends on Sun 31 Jan');
  expect(title({ ...january, '2027-06-01': { Fajr: 1600 } }, '2027-01-31')).toMatch(/31 Jan/);
  const longer = { ...january, ...daysFrom('2027-02-04', 60, () => ({ Fajr: 1600 })) };
  expect(title(longer, '2027-01-30')).toBeUndefined();
  expect(title({ ...longer, '2027-01-31': { FajrIqama: 10 } }, '2027-01-30')).toBe(
    'The mosque’s iqamas end on Sun 31 Jan',
  );
});
