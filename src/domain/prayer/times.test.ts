import { afterEach, expect, test, vi } from 'vitest';
import { addDays, formatClock, MINUTE } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { entriesOn } from './calendar-entries';
import { prayerGlance } from './glance';
import { METHODS } from './methods';
import { fastOn } from './ramadan';
import { remindersOn } from './reminders';
import { timingsOn } from './times';

const ORDER = 'Fajr Sunrise Dhuhr Asr Sunset Maghrib Isha Imsak Midnight Firstthird Lastthird'.split(' ');
const minutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const timings = (day, settings = {}) => timingsOn(day, { ...DEFAULT_SETTINGS, ...settings });
const glanceAt = (kampalaTime, settings = {}, twelveHour = false) =>
  prayerGlance(Date.parse(`${kampalaTime}+03:00`), { ...DEFAULT_SETTINGS, ...settings }, twelveHour);

afterEach(() => vi.unstubAllEnvs());

// From AlAdhan's own engine, for 0.3476 N, 32.5825 E with the standard Asr.
test.each([
  ['isna', '2027-01-01', '05:48 06:50 12:53 16:18 18:56 18:56 19:58 05:38 00:53 22:54 02:52'],
  ['isna', '2027-02-11', '06:02 07:01 13:04 16:23 19:07 19:07 20:05 05:52 01:04 23:05 03:03'],
  ['isna', '2027-03-21', '05:57 06:54 12:57 15:58 19:00 19:00 19:57 05:47 00:57 22:58 02:56'],
  ['isna', '2027-05-14', '05:42 06:42 12:46 16:10 18:50 18:50 19:50 05:32 00:46 22:47 02:45'],
  ['isna', '2027-06-21', '05:45 06:47 12:51 16:17 18:56 18:56 19:58 05:35 00:51 22:53 02:50'],
  ['isna', '2027-07-26', '05:52 06:52 12:56 16:19 19:00 19:00 20:00 05:42 00:56 22:58 02:55'],
  ['isna', '2027-09-23', '05:42 06:39 12:42 15:44 18:45 18:45 19:42 05:32 00:42 22:43 02:41'],
  ['isna', '2027-11-03', '05:31 06:30 12:33 15:55 18:36 18:36 19:35 05:21 00:33 22:34 02:32'],
  ['isna', '2027-12-31', '05:48 06:49 12:52 16:18 18:56 18:56 19:57 05:38 00:52 22:54 02:51'],
  ['egyptian', '2027-01-01', '05:29 06:50 12:53 16:18 18:56 18:56 20:09 05:19 00:53 22:54 02:52'],
  ['egyptian', '2027-03-21', '05:39 06:54 12:57 15:58 19:00 19:00 20:07 05:29 00:57 22:58 02:56'],
  ['egyptian', '2027-06-21', '05:25 06:47 12:51 16:17 18:56 18:56 20:09 05:15 00:51 22:53 02:50'],
  ['egyptian', '2027-11-03', '05:13 06:30 12:33 15:55 18:36 18:36 19:45 05:03 00:33 22:34 02:32'],
])('%s times on %s are within a minute of AlAdhan, and Asr within two', (method, day, expected) => {
  const ours = timings(day, { method });
  expect(Object.keys(ours)).toHaveLength(11);
  for (const [index, time] of expected.split(' ').entries()) {
    const name = ORDER[index];
    const gap = Math.abs(minutes(wallClock(ours[name], 'Africa/Kampala').time) - minutes(time));
    expect(gap, name).toBeLessThanOrEqual(name === 'Asr' ? 2 : 1);
  }
});

const KARACHI = { method: 'karachi', asrSchool: 'hanafi' };
const MAKKAH = { method: 'ummAlQura', latitude: 21.427009, longitude: 39.828685 };

test.each([
  // From PrayTimes.org's library, npm's praytime 3.2.0, for Kampala.
  ['2027-01-01', { method: 'mwl' }, '05:35 06:50 12:53 16:18 18:56 20:07'],
  ['2027-03-21', { method: 'mwl' }, '05:45 06:54 12:57 15:57 19:00 20:05'],
  ['2027-06-21', { method: 'mwl' }, '05:32 06:47 12:51 16:17 18:56 20:06'],
  ['2027-01-01', KARACHI, '05:35 06:50 12:53 17:15 18:56 20:11'],
  ['2027-03-21', KARACHI, '05:45 06:54 12:57 17:11 19:00 20:09'],
  ['2027-06-21', KARACHI, '05:32 06:47 12:51 17:14 18:56 20:11'],
  // ummulqura.org.sa's own table, as quoted under `source` in adhan-js's Shared/Times/Makkah-UmmAlQura.json.
  ['2016-01-05', MAKKAH, '05:39 06:59 12:26 15:32 17:53 19:23'],
  ['2016-04-03', MAKKAH, '04:55 06:11 12:24 15:50 18:37 20:07'],
  ['2016-07-08', MAKKAH, '04:18 05:44 12:26 15:43 19:07 20:37'],
  ['2016-10-06', MAKKAH, '04:58 06:13 12:09 15:32 18:04 19:34'],
])('on %s, %j is within a minute of outside figures', (day, settings, expected) => {
  const ours = timings(day, settings);
  for (const [index, name] of ['Fajr', 'Sunrise', 'Dhuhr', 'Asr', 'Maghrib', 'Isha'].entries()) {
    // Makkah and Kampala keep the same clock.
    const gap = minutes(wallClock(ours[name], 'Africa/Kampala').time) - minutes(expected.split(' ')[index]);
    expect(Math.abs(gap), name).toBeLessThanOrEqual(1);
  }
});

test("at 00:05 the next prayer is this same day's Fajr", () => {
  expect(glanceAt('2027-01-01T00:05')).toMatchObject({
    heading: 'Next prayer',
    prayer: 'Fajr',
    time: '05:48',
    countdown: 'in 5 h 43 min',
  });
});

test("at 21:00 it is tomorrow's Fajr, at tomorrow's time", () => {
  expect(glanceAt('2027-01-01T21:00')).toMatchObject({
    heading: 'Next prayer, tomorrow',
    prayer: 'Fajr',
    time: '05:49',
  });
});

test('the countdown moves on at the very minute of a prayer, and skips sunrise', () => {
  expect(glanceAt('2027-01-01T05:47:30')).toMatchObject({ prayer: 'Fajr', countdown: 'in 1 min' });
  expect(glanceAt('2027-01-01T05:48')).toMatchObject({ prayer: 'Dhuhr', time: '12:53' });
});

test.each(['America/New_York', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  "a phone set to %s shows Kampala's day and times",
  (zone) => {
    const instant = Date.parse('2027-03-20T22:00Z');
    const atHome = prayerGlance(instant, DEFAULT_SETTINGS);
    vi.stubEnv('TZ', zone);
    expect(new Date(instant).getHours()).not.toBe(22);
    expect(prayerGlance(instant, DEFAULT_SETTINGS)).toEqual(atHome);
    expect(atHome.dates).toMatch(/^Sun 21 Mar/);
  },
);

test('an offset moves its own prayer, and Imsak with Fajr, but not the sun', () => {
  const usual = timings('2027-01-01');
  const moved = { Fajr: usual.Fajr - 5 * MINUTE, Imsak: usual.Imsak - 5 * MINUTE, Maghrib: usual.Maghrib + 3 * MINUTE };
  expect(timings('2027-01-01', { fajrOffset: -5, maghribOffset: 3 })).toEqual({ ...usual, ...moved });
});

test('Umm al-Qura puts Isha 90 minutes after sunset, and 120 in Ramadan as it is sighted', () => {
  const wait = (day, hijriOffset = 0) => {
    const { Isha, Sunset } = timings(day, { method: 'ummAlQura', hijriOffset });
    return (Isha - Sunset) / MINUTE;
  };
  expect([wait('2027-02-07'), wait('2027-02-08'), wait('2027-02-08', -1)]).toEqual([90, 120, 90]);
});

test('custom angles and the Hanafi Asr are used', () => {
  const egyptian = timings('2027-01-01', { method: 'egyptian' });
  expect(timings('2027-01-01', { method: 'custom', fajrAngle: 19.5, ishaAngle: 17.5 })).toEqual(egyptian);
  expect(timings('2027-01-01', { asrSchool: 'hanafi' }).Asr - egyptian.Asr).toBeGreaterThan(45 * MINUTE);
});

const iqama = [
  { from: '2026-12-01', Fajr: '06:00', Dhuhr: '+10' },
  { from: '2027-01-02', Fajr: '06:01', Dhuhr: '13:15' },
];

test.each([
  ['2026-11-30T04:00', '', 'there is none before the first period'],
  ['2027-01-01T04:00', 'Iqama 06:00', 'a fixed time'],
  ['2027-01-01T05:50', 'Fajr iqama 06:00', 'after the adhan, the one still to come'],
  ['2027-01-01T06:01', 'Iqama 13:03', 'minutes after the adhan'],
  ['2027-01-01T14:00', '', 'Asr has none'],
  ['2027-01-01T21:00', 'Iqama 06:01', "tomorrow's Fajr has tomorrow's"],
  ['2027-02-11T04:00', 'Iqama 06:02', 'never before an adhan that has drifted past it'],
])('the iqama at %s is "%s": %s', (time, expected) => {
  expect(glanceAt(time, { iqama }).iqama).toBe(expected);
});

test("Dhuhr has no iqama on a Friday with Jumu'ah, and its adhan is given instead", () => {
  const at = (time) => glanceAt(time, { iqama, jumuahTime: '13:30' }).iqama;
  expect(['2027-01-01T09:00', '2027-01-01T13:20', '2027-01-02T09:00'].map(at)).toEqual([
    'Dhuhr 12:53',
    '',
    'Iqama 13:15',
  ]);
});

test('until the method is confirmed, suhoor ends at the earliest Fajr of all, on every day of Ramadan', () => {
  for (let day = '2027-02-08'; day <= '2027-03-08'; day = addDays(day, 1)) {
    const suhoor = (settings) => fastOn(day, { ...DEFAULT_SETTINGS, ...settings }).suhoor;
    const earliest = Math.min(...Object.keys(METHODS).map((method) => timings(day, { method }).Fajr));
    expect([suhoor({}), suhoor({ fajrOffset: 9 })]).toEqual([earliest, earliest]);
    expect(suhoor({ methodConfirmed: true })).toBe(timings(day).Fajr);
    expect(suhoor({ method: 'custom', fajrAngle: 21 })).toBeLessThan(earliest);
  }
});

test.each([
  ['2027-02-07T12:00', /^$/],
  ['2027-02-07T20:00', /^Suhoor ends 05:43$/],
  ['2027-02-08T05:42', /^Suhoor ends 05:43$/],
  ['2027-02-08T05:43', /^Suhoor ended 05:43$/],
  ['2027-02-08T06:05', /^Iftar 19:07$/],
  ['2027-02-08T19:07', /^Suhoor ends/],
  ['2027-03-08T18:00', /^Iftar/],
  ['2027-03-09T20:00', /^$/],
])('around Ramadan, at %s home counts down to %s', (time, expected) => {
  expect(glanceAt(time).fast).toMatch(expected);
});

test('no offset puts iftar before sunset', () => {
  const iftar = (maghribOffset) => glanceAt('2027-02-08T12:00', { maghribOffset }).fast;
  expect([iftar(-5), iftar(3)]).toEqual(['Iftar 19:07', 'Iftar 19:10']);
});

test('the 12-hour clock has noon and midnight right', () => {
  expect(['00:05', '11:59', '12:00', '17:30'].map((time) => formatClock(time, true))).toEqual([
    '12:05 am',
    '11:59 am',
    '12:00 pm',
    '5:30 pm',
  ]);
  expect(glanceAt('2027-01-01T17:00', {}, true)).toMatchObject({ time: '6:56', half: 'pm', Isha: '7:58' });
});

test('a calendar lists a Friday in Ramadan with its suhoor, Jumu’ah and iftar', () => {
  const timeOf = (instant) => wallClock(instant, 'Africa/Kampala').time;
  const clock = { timeOf, instantOf: (day, time) => instantOf(day, time, 'Africa/Kampala') };
  const entries = entriesOn('2027-02-12', { ...DEFAULT_SETTINGS, iqama, jumuahTime: '13:30' }, clock);
  expect(
    entries
      .map(({ start, title }) => `${timeOf(start)} ${title}`)
      .sort()
      .join(', '),
  ).toBe(
    '05:44 Suhoor ends, 06:02 Fajr (iqama 06:02), 13:04 Dhuhr, 13:30 Jumu’ah, 16:24 Asr, 19:07 Iftar, 19:07 Maghrib, 20:05 Isha',
  );
});

test('between suhoor’s end and a later Fajr, home says that it has ended; after a 29th it still counts down', () => {
  expect(glanceAt('2027-02-10T05:50')).toMatchObject({ prayer: 'Fajr', fast: 'Suhoor ended 05:44', fastLeft: '' });
  for (const time of ['2027-03-08T21:00', '2027-03-09T05:00'])
    expect(glanceAt(time)).toMatchObject({
      fast: 'Suhoor ends 05:42',
      fastNote: 'Only if the new moon was not sighted.',
    });
});

test('reminders count down to suhoor’s end, iftar and Jumu’ah where those are what matters', () => {
  const settings = { ...DEFAULT_SETTINGS, jumuahTime: '12:30', maghribOffset: -5 };
  const clock = { instantOf: (day, time) => Date.parse(`${day}T${time}+03:00`) };
  const told = (day) =>
    remindersOn(day, settings, clock).map(({ main }) => `${main.name} ${wallClock(main.at, 'Africa/Kampala').time}`);
  expect(told('2027-02-12')).toEqual([
    'Suhoor’s end 05:44',
    'Jumu’ah 12:30',
    expect.stringMatching(/^Asr/),
    'Iftar 19:07',
    'Isha 20:05',
  ]);
  expect(told('2027-03-21').map((words) => words.split(' ')[0])).toEqual(['Fajr', 'Dhuhr', 'Asr', 'Maghrib', 'Isha']);
});

test('Kampala’s clock, which is worked out without Intl, is the one that Intl gives', () => {
  for (let at = Date.UTC(2026, 11, 31, 20, 59); at < Date.UTC(2028, 2, 2); at += 1441 * MINUTE)
    expect(wallClock(at, 'Africa/Kampala')).toEqual(wallClock(at, 'Africa/Nairobi'));
});
