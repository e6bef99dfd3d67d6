import { expect, test } from 'vitest';
import { instantOf, wallClock } from '../core/zone';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { settingsAt } from './place';
import { ramadanFrom, timetablePicture } from './timetable-picture';

const clock = {
  format: (instant) => wallClock(instant, 'Africa/Kampala').time,
  instantOf: (day, time) => instantOf(day, time, 'Africa/Kampala'),
};
const picture = (month, changes = {}) => timetablePicture(month, { ...DEFAULT_SETTINGS, ...changes }, clock);
const names = ({ columns }) => columns.map(({ name }) => name).join(' ');
const RAMADAN = ramadanFrom('2026-12-01', DEFAULT_SETTINGS);

test('Ramadan’s picture runs from the first possible fast to the last, and marks both', () => {
  const ramadan = picture(RAMADAN);
  expect([ramadan.title, ramadan.subtitle]).toEqual(['Ramadan 1448', 'Kampala · Mon 8 Feb to Tue 9 Mar 2027']);
  expect(names(ramadan)).toBe('Fast Date Suhoor Fajr Dhuhr Asr Iftar Isha');
  expect(ramadan.rows.filter(({ isUnsure }) => isUnsure).map(({ cells }) => [cells[0], cells[2], cells[6]])).toEqual([
    ['1**', '05:43', '19:07'],
    ['30**', '05:42', '19:03'],
  ]);
  expect(ramadan.notes[2]).toBe('If the first fast is Tue 9 Feb, count from there, and Eid is Wed 10 or Thu 11 Mar.');
  expect(picture(RAMADAN, { hijriOffset: -1 }).notes[2]).toMatch(/is Mon 8 Feb, .* Eid is Tue 9 or Wed 10 Mar/);
  const known = picture(RAMADAN, { moons: ['2027-02-08', '2027-03-09'] });
  expect([known.rows.length, JSON.stringify(known).includes('**')]).toEqual([29, false]);
  expect(names(picture(RAMADAN, { maghribOffset: -5 }))).toContain('Maghrib Iftar');
});

test('the Ramadan on offer is the one under way, and then the next', () => {
  expect(['2027-03-01', '2027-04-01'].map((day) => ramadanFrom(day, DEFAULT_SETTINGS))).toEqual([
    RAMADAN,
    RAMADAN + 12,
  ]);
});

test('a month’s picture names its source, and gives the iqamas that hold on every day', () => {
  const iqama = [
    { from: '2026-01-01', Fajr: '06:15', Asr: '16:45', Maghrib: '+5' },
    { from: '2027-01-15', Fajr: '06:15', Asr: '17:00', Maghrib: '+5' },
  ];
  const january = picture('2027-01', { iqama, jumuahTime: '13:00' });
  expect([names(january), january.rows.length]).toEqual(['Hijri Date Fajr Sunrise Dhuhr Asr Maghrib Isha', 31]);
  expect(january.notes).toEqual([
    'Hijri dates are subject to sighting.',
    'Iqama: Fajr 06:15, Asr varies, Maghrib +5 min.',
    'Jumu’ah: 13:00.',
    'Kampala · Islamic Society of North America (ISNA). Not yet confirmed by the committee.',
  ]);
});

test('away from campus the picture has that place’s name and times', () => {
  const kabale = { name: 'Kabale', latitude: -1.2486, longitude: 29.9899, timeZone: 'Africa/Kampala' };
  const { subtitle, rows } = picture(RAMADAN, settingsAt(DEFAULT_SETTINGS, kabale));
  expect([subtitle.split(' ')[0], rows[7].cells[1], rows[7].cells[6]]).toEqual(['Kabale', 'Mon 15 Feb', '19:19']);
});
