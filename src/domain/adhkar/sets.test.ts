import { expect, test } from 'vitest';
import { MINUTE } from '../core/calendar';
import { instantOf } from '../core/zone';
import { timingsOn } from '../prayer/times';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { adhkarRemindersOn } from './reminders';
import { adhkarAt } from './sets';

const [DAY, NEXT] = ['2027-03-12', '2027-03-13'];
const timings = timingsOn(DAY, DEFAULT_SETTINGS);
const inKampala = (day, time) => instantOf(day, time, DEFAULT_SETTINGS.timeZone);

test.each([
  ['at Fajr', timings.Fajr, 'morning', DAY, DAY],
  ['just before Dhuhr', timings.Dhuhr - MINUTE, 'morning', DAY, DAY],
  ['at Dhuhr', timings.Dhuhr, undefined, DAY, DAY],
  ['just before Asr', timings.Asr - MINUTE, undefined, DAY, DAY],
  ['at Asr', timings.Asr, 'evening', DAY, DAY],
  ['after the date has changed', inKampala(NEXT, '00:30'), 'evening', DAY, DAY],
  ['in the last third of the night', timings.Lastthird, undefined, NEXT, DAY],
  ['at the next Fajr', timingsOn(NEXT, DEFAULT_SETTINGS).Fajr, 'morning', NEXT, NEXT],
])('the set that is due, and the days of the counts, %s', (_, now, due, morning, evening) => {
  expect(adhkarAt(now, DEFAULT_SETTINGS)).toEqual({ due, days: { morning, evening } });
});

test('a reminder comes half an hour after the adhan, or a quarter after a later iqama', () => {
  const settings = { ...DEFAULT_SETTINGS, iqama: [{ from: '2020-01-01', Fajr: '+5', Asr: '17:00' }] };
  expect(adhkarRemindersOn(DAY, settings, inKampala)).toMatchObject([
    { set: 'morning', at: timings.Fajr + 30 * MINUTE },
    { set: 'evening', at: inKampala(DAY, '17:15') },
  ]);
});
