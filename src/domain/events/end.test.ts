import { expect, test } from 'vitest';
import { checkEnd, isOver } from './end';

const FRIDAY = { date: '2027-03-12', time: '21:00', endDate: '', endTime: '' };

test.each([
  [{ endTime: '23:00' }, ''],
  [{ endTime: '04:30' }, '2027-03-13'],
  [{ time: '', endTime: '02:00' }, '2027-03-13'],
  [{ time: '', endTime: '07:00' }, ''],
  [{ time: '03:00', endTime: '05:00' }, ''],
  [{ endDate: '2027-03-12', endTime: '23:00' }, ''],
  [{ endDate: '2027-03-22', endTime: '12:00' }, '2027-03-22'],
])('%o has the last day “%s”', (typed, endDate) => {
  expect(checkEnd({ ...FRIDAY, ...typed })).toEqual({ values: { endDate, endTime: typed.endTime }, problems: {} });
});

test.each([
  [{ endTime: '20:00' }, { endTime: 'The end must be after the start, or on a later day.' }],
  [{ endTime: '9pm' }, { endTime: 'The end must be on the 24-hour clock, like 21:30.' }],
  [{ endDate: '2027-03-11' }, { endDate: 'The last day cannot be before the first.' }],
  [{ endDate: '2027-04-12' }, { endDate: 'An event can last at most 31 days.' }],
])('%o is refused', (typed, problems) => {
  expect(checkEnd({ ...FRIDAY, ...typed }).problems).toEqual(problems);
});

test.each([
  [{}, '2027-03-12 23:59', '2027-03-13 00:00'],
  [{ endTime: '22:00' }, '2027-03-12 21:59', '2027-03-12 22:00'],
  [{ endDate: '2027-03-13', endTime: '04:30' }, '2027-03-13 04:29', '2027-03-13 04:30'],
  [{ endDate: '2027-03-14' }, '2027-03-14 23:59', '2027-03-15 00:00'],
])('%o is still on at %s, and over at %s', (end, ...moments) => {
  const overAt = (moment) => isOver({ ...FRIDAY, ...end }, { day: moment.slice(0, 10), time: moment.slice(11) });
  expect(moments.map(overAt)).toEqual([false, true]);
});
