import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../core/calendar';
import { timingsOn } from '../prayer/times';
import { usualVerse } from '../quran/daily-verse';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { afterClockJump, NO_CONTACT } from './contact';
import { readContent } from './content';
import { readOptions, USUAL_OPTIONS, wallPath } from './options';
import { SLIDE_LASTS } from './slides';
import { wallAt } from './wall';

const IQAMA = { from: '2020-01-01', Fajr: '+20', Dhuhr: '13:30', Asr: '+15', Maghrib: '+10', Isha: '+15' };
const SETTINGS = { ...DEFAULT_SETTINGS, iqama: [IQAMA], jumuahTime: '13:00' };

const kampala = (time) => Date.parse(`${time}+03:00`);

function wall(time, { settings = {}, options = {}, verses = [], contact = NO_CONTACT, ...content } = {}) {
  return wallAt(typeof time === 'string' ? kampala(time) : time, {
    content: readContent({ ...content, settings: { ...SETTINGS, ...settings } }),
    options: { ...USUAL_OPTIONS, ...options },
    verses,
    contact,
  });
}

function shown(...given) {
  const { scene, prayer, call, countdown } = wall(...given);
  if (scene === 'dark') return `dark: ${prayer}`;
  return scene === 'adhan' ? `${call}: ${prayer}` : `${scene}: ${countdown.label} ${countdown.left}`;
}

const turns = (time, given) =>
  Array.from({ length: 12 }, (_, turn) => wall(kampala(time) + turn * SLIDE_LASTS, given).slide);

describe('on Thursday 4 February 2027, with Dhuhr at 13:04, Asr at 16:25 and Isha at 20:06', () => {
  test.each([
    ['12:00:00', 'board: Dhuhr in 1:04:00'],
    ['13:03:59', 'board: Dhuhr in 0:01'],
    ['13:04:00', 'Adhan: Dhuhr'],
    ['13:06:00', 'board: Dhuhr iqama in 24:00'],
    ['13:25:00', 'iqama: Dhuhr iqama in 5:00'],
    ['13:29:59', 'iqama: Dhuhr iqama in 0:01'],
    ['13:30:00', 'dark: Dhuhr'],
    ['13:39:59', 'dark: Dhuhr'],
    ['13:40:00', 'board: Asr in 2:45:00'],
    ['20:31:00', 'board: Fajr in 9:31:00'],
  ])('%s shows %s', (time, expected) => expect(shown(`2027-02-04T${time}`)).toBe(expected));

  test('the times are today’s until Isha is over, and then tomorrow’s', () => {
    const { rows, notes, date, isTomorrow } = wall('2027-02-04T12:00');
    expect(rows.map(({ name, time, under }) => [name, time, under?.time].join(' ').trim())).toEqual([
      'Fajr 06:01 06:21',
      'Sunrise 07:00',
      'Dhuhr 13:04 13:30',
      'Asr 16:25 16:40',
      'Maghrib 19:07 19:17',
      'Isha 20:06 20:21',
    ]);
    expect([date, isTomorrow, notes]).toEqual([
      'Thursday 4 February 2027',
      false,
      [{ label: 'Jumu’ah', time: '13:00' }],
    ]);
    const night = wall('2027-02-04T22:00');
    expect([night.date, night.isTomorrow, night.rows[2].name]).toEqual([date, true, 'Jumu’ah']);
  });

  test('with no iqama the adhan is shown, and the screen stays lit', () => {
    const settings = { iqama: [] };
    expect(shown('2027-02-04T13:05', { settings })).toBe('Adhan: Dhuhr');
    expect(shown('2027-02-04T13:06', { settings })).toBe('board: Asr in 3:19:00');
  });

  test('an iqama that the adhan has passed still leaves a minute for the adhan', () => {
    const settings = { iqama: [{ ...IQAMA, Dhuhr: '13:00' }] };
    expect(['13:02', '13:04', '13:05'].map((time) => shown(`2027-02-04T${time}`, { settings }))).toEqual([
      'board: Dhuhr in 2:00',
      'Adhan: Dhuhr',
      'dark: Dhuhr',
    ]);
  });

  test('a screen can stay lit, and no prayer is so long that it hides the next adhan', () => {
    expect(shown('2027-02-04T13:30', { options: { prayer: 0 } })).toBe('board: Asr in 2:55:00');
    expect(shown('2027-02-04T20:06', { options: { prayer: 180 } })).toBe('Adhan: Isha');
  });

  test('it restarts only well away from every prayer', () => {
    const times = ['02:00', '05:30', '10:00', '12:30', '13:35', '13:55', '14:30', '19:45', '22:00'];
    expect(times.filter((time) => wall(`2027-02-04T${time}`).mayRestart)).toEqual(['02:00', '10:00', '14:30', '22:00']);
  });

  test('the clock is the campus’s, in 24 or 12 hours', () => {
    expect(wall('2027-02-04T15:07:09').clock).toEqual({ time: '15:07', seconds: '09', half: '' });
    expect(wall('2027-02-04T15:07:09', { options: { clock: 12 } }).clock).toMatchObject({ time: '3:07', half: 'pm' });
  });
});

test.each([
  ['13:00', '12:00', 'board: Jumu’ah in 1:00:00'],
  ['13:00', '12:56', 'iqama: Jumu’ah in 4:00'],
  ['13:00', '13:04', 'dark: Jumu’ah'],
  ['13:00', '13:44', 'dark: Jumu’ah'],
  ['13:00', '13:45', 'board: Asr in 2:40:00'],
  ['13:30', '13:04', 'board: Jumu’ah in 26:00'],
  ['', '13:04', 'Adhan: Dhuhr'],
])('on a Friday with Jumu’ah at “%s”, %s shows %s', (jumuahTime, time, expected) => {
  expect(shown(`2027-02-05T${time}`, { settings: { jumuahTime } })).toBe(expected);
});

describe('in Ramadan', () => {
  test.each([
    ['11T19:00', 'board: Iftar in 7:00'],
    ['11T19:07', 'Iftar: Maghrib'],
    ['11T21:34', 'dark: Isha'],
    ['11T21:35', 'board: Suhoor ends in 8:09:00'],
    ['12T05:43', 'board: Suhoor ends in 1:00'],
    ['12T05:44', 'board: Fajr in 18:00'],
  ])('2027-02-%s shows %s', (time, expected) => expect(shown(`2027-02-${time}`)).toBe(expected));

  test('suhoor and iftar are listed all day', () => {
    expect(wall('2027-02-11T10:00').notes).toEqual([
      { label: 'Suhoor ends', time: '05:44' },
      { label: 'Iftar', time: '19:07' },
    ]);
  });

  test('iftar is never called before sunset, whatever the offset', () => {
    const settings = { maghribOffset: -3 };
    expect(shown('2027-02-11T19:05', { settings })).toBe('board: Iftar in 2:00');
    expect(shown('2027-02-11T19:07', { settings })).toBe('Iftar: Maghrib');
  });

  test('a day that may be Eid says so', () => {
    expect(wall('2027-03-09T19:03').call).toMatch(/^Iftar \(if/);
    expect(shown('2027-03-08T23:00')).toBe('board: If Ramadan, suhoor ends in 6:42:00');
    expect(shown('2027-03-09T19:00')).toBe('board: If Ramadan, iftar in 3:00');
  });

  test('tarawih that runs past midnight keeps the screen dark', () => {
    const settings = { iqama: [{ ...IQAMA, Isha: '23:30' }] };
    expect(shown('2027-02-12T00:30', { settings })).toBe('dark: Isha');
  });
});

test('the mosque’s own timetable wins', () => {
  const own = (timingsOn('2027-02-01', SETTINGS).Asr - Date.parse('2027-01-31')) / MINUTE + 7;
  const asr = (settings) => wall('2027-02-01T15:00', { settings }).rows[3].time;
  expect([asr({}), asr({ timetable: [{ month: '2027-02', Asr: String(own) }] })]).toEqual(['16:26', '16:33']);
});

describe('the turns', () => {
  const notices = [{ title: 'Water', text: 'It is off.', until: '2027-02-04', forWhom: 'Sisters' }];
  const appeals = [{ id: 'mats', name: 'Mats', target: 5, raised: 1, endsOn: '2027-02-05' }];
  const labels = (time, more) =>
    [...new Set(turns(time, { notices, appeals, ...more }).map(({ label }) => label))].sort();

  test('a notice and an appeal end after their last day, with no word from the server', () => {
    expect(labels('2027-02-04T23:50')).toEqual(['Appeal', 'For sisters', 'Join us']);
    expect(labels('2027-02-05T00:00')).toEqual(['Appeal', 'Join us']);
    expect(labels('2027-02-06T00:00')).toEqual(['Join us']);
  });

  test('a clock that has gone back does not bring them back', () => {
    const heard = kampala('2027-02-06T10:00');
    expect(labels('2010-01-01T10:00', { contact: { at: heard, serverAt: heard } })).toEqual(['Join us']);
  });

  test('the ayah is from the admins’ list, or the usual one if the wall lacks that', () => {
    const verses = [1, usualVerse('2027-02-04')].map((number) => ({ number, arabic: 'ا', translation: `${number}` }));
    const ayah = (dailyVerses) =>
      turns('2027-02-04T10:00', { verses, settings: { dailyVerses } }).find(({ kind }) => kind === 'ayah').english;
    expect([ayah('1:1'), ayah('1:2')]).toEqual(['1', '36']);
  });
});

describe('contact with the server', () => {
  const now = kampala('2027-02-04T10:00');
  const heard = (ago, error = 0) => ({ contact: { at: now - ago, serverAt: now - ago + error } });

  test('it says when it last heard', () => {
    expect([{}, heard(MINUTE), heard(3 * HOUR), heard(30 * DAY)].map((given) => wall(now, given).contact)).toEqual([
      'Not updated yet',
      'Up to date',
      'Offline · updated 3 h ago',
      'Offline · updated 30 days ago',
    ]);
  });

  test.each([
    [heard(0, 20_000), /^$/],
    [heard(30 * DAY), /^$/],
    [heard(0, 7 * MINUTE), /is 7 min slow/],
    [heard(DAY, -3 * HOUR), /is 3 h fast/],
    [heard(0, 400 * DAY), /is 400 days slow/],
    [heard(-DAY), /has gone back/],
  ])('a clock is warned of only when it is clearly wrong: %j', (given, warning) => {
    expect(wall(now, given).warning).toMatch(warning);
  });

  test('setting the clock right ends the warning with no network, and setting it wrong does not', () => {
    const after = (jump) => wall(now + jump, { contact: afterClockJump(heard(0, HOUR).contact, jump) }).warning;
    expect([after(HOUR), after(10 * MINUTE)]).toEqual(['', expect.stringContaining('slow')]);
  });
});

test('an address holds only the unusual choices, and nonsense in it gives the usual ones', () => {
  expect(wallPath(readOptions({ prayer: '0', jumuah: '45', clock: '12' }))).toBe('/screen?prayer=0&clock=12');
  expect(readOptions({ prayer: '-1', jumuah: '181', tarawih: '', clock: 'x' })).toEqual(USUAL_OPTIONS);
});
