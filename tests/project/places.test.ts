import { PrayTime } from 'praytime';
import { expect, test } from 'vitest';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { instantOf, wallClock } from '@/domain/core/zone';
import { entriesOn, hasAlarm } from '@/domain/prayer/calendar-entries';
import { prayerGlance } from '@/domain/prayer/glance';
import { PRAYERS } from '@/domain/prayer/names';
import { AT_CAMPUS, longitudeOnClock, settingsAt } from '@/domain/prayer/place';
import { fastOn } from '@/domain/prayer/ramadan';
import { timingsOn } from '@/domain/prayer/times';
import { townNamed, townNear } from '@/domain/prayer/towns';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { ugandanTowns } from '../../scripts/build/towns';

const TOWNS = ugandanTowns();
const inTown = (name, settings = {}) => settingsAt({ ...DEFAULT_SETTINGS, ...settings }, townNamed(TOWNS, name));
const YEAR = Array.from({ length: 365 }, (_, index) => addDays('2027-01-01', index));
const clock = { instantOf: (day, time) => instantOf(day, time, 'Africa/Kampala'), timeOf: String };
const MOSQUE = {
  fajrOffset: 5,
  dhuhrOffset: 5,
  asrOffset: 5,
  maghribOffset: 5,
  ishaOffset: 5,
  iqama: [{ from: '2020-01-01', Fajr: '+20', Asr: '17:00' }],
  jumuahTime: '13:10',
  jumuahPlace: 'Main hall',
  timetable: [{ month: '2027-01', Maghrib: '2410' }],
};

// The coordinates are GeoNames' before rounding, so that the list is checked too.
test.each([
  ['Kabale', -1.24857, 29.98993],
  ['Arua', 3.02013, 30.91105],
  ['Mbale', 1.08209, 34.17503],
])('%s’s times are within a minute of PrayTimes.org’s on every day of a year', (name, ...location) => {
  const other = new PrayTime('ISNA').location(location).format('x').adjust({ maghrib: '0 min', iterations: 2 });
  const gaps = YEAR.flatMap((day) => {
    const [ours, theirs] = [timingsOn(day, inTown(name)), other.times(day.split('-').map(Number))];
    return [...PRAYERS, 'Sunrise'].map((timing) => Math.abs(ours[timing] - theirs[timing.toLowerCase()]));
  });
  expect(Math.max(...gaps) / MINUTE).toBeLessThanOrEqual(1);
});

test('on 15 February 2027, Kabale breaks the fast 12 minutes after Kampala', () => {
  const [kampala, kabale] = [DEFAULT_SETTINGS, inTown('Kabale')].map(
    (settings) => fastOn('2027-02-15', settings).iftar,
  );
  expect((kabale - kampala) / MINUTE).toBe(12);
});

test('every town has a name of its own and lies in Uganda', () => {
  const [names, latitudes, longitudes] = TOWNS;
  expect([names.length, new Set(names).size]).toEqual([208, 208]);
  expect(names.filter((name) => name.includes('('))).toEqual(['Ntungamo (Kanungu District)', 'Pader (Agago District)']);
  expect(latitudes.filter((north) => !(north > -150 && north < 425))).toEqual([]);
  expect(longitudes.filter((east) => !(east > 2950 && east < 3505))).toEqual([]);
});

test('a position is named after the nearest town, if one is near', () => {
  expect(townNear(TOWNS, -1.23, 29.95).name).toBe('Kabale');
  expect(townNear(TOWNS, -1.95, 30.06)).toBeUndefined();
});

test('away from campus nothing of its mosque is left, and on campus all of it', () => {
  const campus = { ...DEFAULT_SETTINGS, ...MOSQUE };
  expect(inTown('Gulu', MOSQUE)).toEqual(inTown('Gulu'));
  expect(settingsAt(campus, AT_CAMPUS)).toBe(campus);
  expect(inTown('Gulu', { method: 'mwl', asrSchool: 'hanafi' })).toMatchObject({ method: 'mwl', asrSchool: 'hanafi' });
});

test('a method that matched the board only with an earlier Fajr does not end suhoor late elsewhere', () => {
  const suhoor = (settings) => fastOn('2027-02-15', inTown('Gulu', settings)).suhoor;
  expect(suhoor({ methodConfirmed: true, fajrOffset: -15 })).toBe(suhoor({ methodConfirmed: false }));
  expect(suhoor({ methodConfirmed: true })).toBe(timingsOn('2027-02-15', inTown('Gulu')).Fajr);
});

test.each([
  [51.5, -0.12, 'Europe/London'],
  [64.15, -21.94, 'Atlantic/Reykjavik'],
  [67.28, 14.4, 'Europe/Oslo'],
  [69.65, 18.96, 'Europe/Oslo'],
  [78.22, 15.63, 'Arctic/Longyearbyen'],
  [-77.85, 166.67, 'Antarctica/McMurdo'],
])('at latitude %f every day has its five prayers, in order', (latitude, longitude, timeZone) => {
  const here = settingsAt({ ...DEFAULT_SETTINGS, method: 'mwl' }, { name: 'Here', latitude, longitude, timeZone });
  const disordered = YEAR.filter((day) => {
    const times = PRAYERS.map((prayer) => timingsOn(day, here)[prayer]);
    return !times.every((time, index) => time >= (times[index - 1] ?? 0));
  });
  expect(disordered).toEqual([]);
  for (const day of ['2027-06-21', '2027-12-21']) {
    expect(prayerGlance(Date.parse(day), here).time).toMatch(/^\d\d:\d\d$/);
    expect(wallClock(timingsOn(day, here).Dhuhr, timeZone).day).toBe(day);
  }
});

test('a feed’s alarms ring once for each prayer, and for suhoor’s end, Jumu’ah and iftar in its place', () => {
  const ringing = (day) => {
    const entries = entriesOn(day, { ...DEFAULT_SETTINGS, jumuahTime: '13:10' }, clock);
    return entries.filter((entry) => hasAlarm(entry, entries)).map(({ id }) => id);
  };
  expect(ringing('2027-01-04')).toEqual(PRAYERS);
  expect(ringing('2027-02-19')).toEqual(['Asr', 'Isha', 'Jumuah', 'Suhoor', 'Iftar']);
});

test.each([
  ['Pacific/Apia', -13.83, -171.76],
  ['Pacific/Tongatapu', -21.14, -175.2],
  ['Pacific/Kiritimati', 1.87, -157.43],
  ['Pacific/Fiji', -16.8, 179.99],
  ['Pacific/Fiji', -16.8, -179.99],
  ['Pacific/Pago_Pago', -14.28, -170.7],
])('beside the date line, in %s, a day has its own prayers and iftar', (timeZone, latitude, longitude) => {
  const noon = instantOf('2027-02-15', '12:00', timeZone);
  const place = { name: 'Here', latitude, longitude: longitudeOnClock(longitude, timeZone, noon), timeZone };
  const here = settingsAt(DEFAULT_SETTINGS, place);
  expect(YEAR.filter((day) => wallClock(timingsOn(day, here).Dhuhr, timeZone).day !== day)).toEqual([]);
  expect(prayerGlance(noon, here)).toMatchObject({ fastLeft: expect.stringMatching(/^in [67] h/) });
});
