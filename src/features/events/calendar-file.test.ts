import ICAL from 'ical.js';
import { afterEach, expect, test, vi } from 'vitest';
import { readRecord } from '@/domain/core/kinds';
import { calendarFile } from './calendar-file';

afterEach(() => vi.unstubAllEnvs());

/** Through ical.js, which shares no code with our writer. */
function readBack(values, timeZone = 'Africa/Kampala') {
  const event = readRecord('events', 'anevent00000001', {
    title: 'Iftar',
    date: '2027-03-12',
    updated: '2027-01-01 10:00:00.000Z',
    ...values,
  });
  const entries = new ICAL.Component(
    ICAL.parse(calendarFile([event], timeZone, 'https://msa.example.org')),
  ).getAllSubcomponents('vevent');
  expect(entries).toHaveLength(1);
  return new ICAL.Event(entries[0]);
}

test.each(['America/Los_Angeles', 'Pacific/Auckland'])(
  "on a phone set to %s, an event keeps Kampala's time, and its day",
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(readBack({ time: '01:30' }).startDate.toJSDate().toISOString()).toBe('2027-03-11T22:30:00.000Z');
    const { startDate, endDate, summary } = readBack({ timeNote: 'after Maghrib' });
    expect([String(startDate), String(endDate), summary]).toEqual([
      '2027-03-12',
      '2027-03-13',
      'Iftar (after Maghrib)',
    ]);
  },
);

test.each([
  [{ time: '18:00' }, '2027-03-12T16:00:00Z'],
  [{ time: '18:00', endTime: '21:30' }, '2027-03-12T18:30:00Z'],
  [{ time: '22:00', endDate: '2027-03-13', endTime: '04:00' }, '2027-03-13T01:00:00Z'],
  [{ time: '09:00', endDate: '2027-03-14' }, '2027-03-14T21:00:00Z'],
  [{ timeNote: 'after Asr', endDate: '2027-03-14' }, '2027-03-15'],
])('%o ends at %s', (values, end) => {
  expect(String(readBack(values).endDate)).toBe(end);
});

test('summer time is followed where an association has it', () => {
  expect(readBack({ date: '2027-03-28', time: '09:00' }, 'Europe/London').startDate.toJSDate().toISOString()).toBe(
    '2027-03-28T08:00:00.000Z',
  );
});

test('commas, line breaks, Arabic and calendar syntax all stay text', () => {
  const text = {
    title: `Tea; "cake", \\ ${'إفطار جماعي '.repeat(9)}!`,
    location: 'Hall, B; 2',
    description: 'One\nEND:VEVENT\nBEGIN:VEVENT\n<b>two</b>',
  };
  const { summary, location, description } = readBack({ ...text, time: '17:30' });
  expect({ title: summary, location, description }).toEqual(text);
});

test('a cancelled event replaces the one added before', () => {
  const [first, later] = [
    readBack({ time: '17:30' }),
    readBack({ time: '17:30', cancelled: true, updated: '2027-01-02 10:00:00.000Z' }),
  ];
  expect([later.uid, later.sequence > first.sequence, later.component.getFirstPropertyValue('status')]).toEqual([
    first.uid,
    true,
    'CANCELLED',
  ]);
});
