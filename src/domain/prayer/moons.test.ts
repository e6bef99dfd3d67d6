import { gregorianToHijri } from '@tabby_ai/hijri-converter';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dayParts, daysBetween } from '../core/calendar';
import { instantOf, wallClock } from '../core/zone';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { entriesOn } from './calendar-entries';
import { prayerGlance } from './glance';
import { dayIfSighted, firstDayOf, formatHijri, hijriDate, monthNear } from './hijri';
import { formatOccasionDay, moonNews, moonNoticeOn, occasionsFrom } from './hijri-occasions';
import { announce, daysAround, earlierMonthsMoved, moonsProblem, offsetForOldPhones } from './moons';
import { fastOn } from './ramadan';
import { remindersOn } from './reminders';

const daysFrom = (first, length) => Array.from({ length }, (_, index) => addDays(first, index));
const heard = (...moons) => ({ ...DEFAULT_SETTINGS, moons });
const ummAlQura = (day, offset) => gregorianToHijri(dayParts(addDays(day, offset)));
const clock = {
  timeOf: (instant) => wallClock(instant, 'Africa/Kampala').time,
  instantOf: (day, time) => instantOf(day, time, 'Africa/Kampala'),
};

// By Umm al-Qura, Rajab and Sha'ban 1448 have 30 days, and Ramadan has 29: 8 February to 8 March 2027.
const RAMADAN_1448 = monthNear('2027-02-08');

test.each([-2, 0, 1])('with no announcement, an offset of %i gives the dates that it always gave', (hijriOffset) => {
  const differing = daysFrom('2000-01-01', 28_124).filter(
    (day) =>
      JSON.stringify(hijriDate(day, { ...DEFAULT_SETTINGS, hijriOffset })) !==
      JSON.stringify(ummAlQura(day, hijriOffset)),
  );
  expect(differing).toEqual([]);
});

test('whatever is announced, corrected or withdrawn, dates run on in months of 29 or 30 days and the past stays if it can', () => {
  const step = fc.record({ ahead: fc.nat(5), choice: fc.nat(5) });
  const outcomes = { accepted: 0, refused: 0 };
  const property = fc.property(
    fc.nat(500),
    fc.integer({ min: -2, max: 2 }),
    fc.array(step, { maxLength: 14 }),
    (from, hijriOffset, steps) => {
      const base = RAMADAN_1448 + from;
      const days = daysFrom(addDays(daysAround(base)[0], -150), 480);
      let settings = { hijriOffset, moons: [], offsetBeforeMoons: 0 };
      for (const { ahead, choice } of steps) {
        const month = base + ahead;
        const first = daysAround(month)[choice] ?? '';
        const next = announce(settings, month, first);
        const isRefused = Boolean(moonsProblem(next));
        outcomes[isRefused ? 'refused' : 'accepted']++;
        if (isRefused) continue;
        if (first) expect(hijriDate(first, next).day).toBe(1);
        const recounted = earlierMonthsMoved(month, settings, next);
        const length = first && daysBetween(firstDayOf(month - 1, settings), first);
        if ([29, 30].includes(length) && !settings.moons.some((moon) => monthNear(moon) === month))
          expect(recounted).toEqual([]);
        const earliest = month - recounted.length;
        const [moved] = [firstDayOf(earliest, settings), firstDayOf(earliest, next)].sort();
        const past = daysFrom(addDays(moved, -70), 70);
        expect(past.map((day) => hijriDate(day, next))).toEqual(past.map((day) => hijriDate(day, settings)));
        settings = next;
      }
      const dates = days.map((day) => hijriDate(day, settings));
      const breaks = dates.slice(1).filter((date, index) => {
        const eve = dates[index];
        const months = (date.year - eve.year) * 12 + date.month - eve.month;
        return !(date.day === 1
          ? months === 1 && eve.day >= 29
          : months === 0 && date.day === eve.day + 1 && date.day <= 30);
      });
      expect(breaks).toEqual([]);
      for (let month = base; month < base + 9; month++) {
        expect([0, 1]).toContain(daysBetween(dayIfSighted(month, settings), firstDayOf(month, settings)));
        expect(Math.abs(offsetForOldPhones(settings, firstDayOf(month, settings)))).toBeLessThanOrEqual(2);
      }
    },
  );
  fc.assert(property, { numRuns: 150 });
  expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(50);
}, 30_000);

test('a moon not sighted after 29 Ramadan gives one 29th, a 30th fast, no 31st, and moves no other month', () => {
  const settings = heard('2027-03-10');
  expect(daysFrom('2027-03-08', 3).map((day) => formatHijri(day, settings))).toEqual([
    '29 Ramadan 1448',
    '30 Ramadan 1448',
    '1 Shawwal 1448',
  ]);
  expect(daysFrom('2027-02-01', 45).filter((day) => fastOn(day, settings))).toEqual(daysFrom('2027-02-08', 30));
  expect(fastOn('2027-03-09', settings).unsure).toBe(false);
  expect(firstDayOf(RAMADAN_1448 + 2, settings)).toBe('2027-04-08');
  expect(fastOn('2027-03-09', heard('2027-03-09'))).toBeUndefined();
});

test('a late Ramadan recounts the months that cannot hold the extra day, until it is changed or withdrawn', () => {
  const starts = (settings) => [3, 2, 1].map((back) => firstDayOf(RAMADAN_1448 - back, settings));
  const late = announce(DEFAULT_SETTINGS, RAMADAN_1448, '2027-02-09');
  expect([late.moons, moonsProblem(late)]).toEqual([['2027-02-09'], undefined]);
  expect(starts(late)).toEqual(['2026-11-11', '2026-12-11', '2027-01-10']);
  for (const first of ['2027-02-08', ''])
    expect(starts(announce(late, RAMADAN_1448, first))).toEqual(['2026-11-11', '2026-12-10', '2027-01-09']);
});

test('an announced month is never recounted, and the refusal says what to change', () => {
  expect(moonsProblem(heard('2027-01-09', '2027-02-09'))).toBe(
    "Ramadan 1448 cannot begin on Tue 9 Feb if Sha'ban began on Sat 9 Jan: Sha'ban would have 31 days. Change or withdraw the one that is wrong.",
  );
  expect(moonsProblem(heard('2026-12-10', '2027-02-09'))).toMatch(
    /if Rajab began on Thu 10 Dec: a month would have 31 days/,
  );
});

test.each(
  [-1, 0, 1].flatMap((offset) =>
    ['2027-02-08', '2027-02-09'].flatMap((first) => [29, 30].map((fasts) => [offset, first, fasts])),
  ),
)('with an offset of %i, a Ramadan from %s has %i fasts, and the last is never missed', (hijriOffset, first, fasts) => {
  const fasted = (settings, isSure) =>
    daysFrom('2027-02-01', 45).filter((day) => Boolean(fastOn(day, settings)?.unsure ?? isSure) !== isSure);
  const begun = { ...DEFAULT_SETTINGS, ...announce({ ...DEFAULT_SETTINGS, hijriOffset }, RAMADAN_1448, first) };
  expect([fasted(begun, true), fasted(begun, false)]).toEqual([daysFrom(first, 29), [addDays(first, 29)]]);
  const ended = { ...begun, ...announce(begun, RAMADAN_1448 + 1, addDays(first, fasts)) };
  expect([fasted(ended, true), fasted(ended, false), moonsProblem(ended)]).toEqual([
    daysFrom(first, fasts),
    [],
    undefined,
  ]);
});

test.each([
  [-1, '2027-02-08', 'The new moon was sighted.'],
  [0, '2027-02-08', 'The new moon was sighted.'],
  [0, '2027-02-09', "Mon 8 Feb is the 30th of Sha'ban."],
  [1, '2027-02-08', "Sun 7 Feb is the 30th of Sha'ban."],
])('with an offset of %i, the news of %s agrees with what the officer tapped', (hijriOffset, first, body) => {
  expect(moonNews(first, announce({ ...DEFAULT_SETTINGS, hijriOffset }, RAMADAN_1448, first)).body).toBe(body);
});

test('the offset stays in force around an announcement, and comes back when that is withdrawn', () => {
  const announced = announce({ ...DEFAULT_SETTINGS, hijriOffset: -1 }, RAMADAN_1448, '2027-02-08');
  const stored = { ...announced, hijriOffset: offsetForOldPhones(announced, '2027-02-07') };
  expect([stored.hijriOffset, firstDayOf(RAMADAN_1448 - 1, stored)]).toEqual([0, '2027-01-10']);
  expect(announce(stored, RAMADAN_1448, '').hijriOffset).toBe(-1);
});

test('a phone on 0.2.0 is given the announced Ramadan, and then the calendar again', () => {
  const settings = announce(DEFAULT_SETTINGS, RAMADAN_1448, '2027-02-09');
  for (const day of daysFrom('2027-02-07', 55))
    expect(ummAlQura(day, offsetForOldPhones(settings, day))).toMatchObject({ month: hijriDate(day, settings).month });
  expect(offsetForOldPhones(settings, '2027-04-08')).toBe(0);
});

test('a phone that has not heard shows both possibilities for the first fast, everywhere', () => {
  const glance = (settings) => prayerGlance(Date.parse('2027-02-08T05:00+03:00'), settings);
  expect(glance(DEFAULT_SETTINGS)).toMatchObject({
    dates: "Mon 8 Feb · 30 Sha'ban or 1 Ramadan 1448",
    fastNote: 'Only if the new moon was sighted.',
  });
  expect(formatHijri('2027-02-09', DEFAULT_SETTINGS)).toBe('1 or 2 Ramadan 1448');
  expect(entriesOn('2027-02-08', DEFAULT_SETTINGS, clock).at(-1).title).toBe('Iftar (if Ramadan has begun)');
  expect(remindersOn('2027-02-08', DEFAULT_SETTINGS, clock)[0].main.name).toBe('Suhoor’s end (if Ramadan has begun)');
  expect(glance(heard('2027-02-08')).dates).toBe('Mon 8 Feb · 1 Ramadan 1448');
  expect(glance(heard('2027-02-09')).fast).toBe('');
});

test('the 30th of a Ramadan that the calendar gives 30 days is in doubt too, and there is never a 31st', () => {
  expect(fastOn('2026-03-19', DEFAULT_SETTINGS).unsure.caveat).toBe('if still Ramadan');
  expect(fastOn('2026-03-20', DEFAULT_SETTINGS)).toBeUndefined();
});

test('Islamic dates give two days until their month is announced', () => {
  const dates = (today, settings) =>
    occasionsFrom(today, settings)
      .slice(0, 3)
      .map((each) => formatOccasionDay(each));
  expect(dates('2027-02-09', DEFAULT_SETTINGS)).toEqual([
    'Mon 8 or Tue 9 Feb',
    'Sat 27 or Sun 28 Feb',
    'Tue 9 or Wed 10 Mar',
  ]);
  expect(dates('2027-02-08', heard('2027-02-08'))).toEqual(['Mon 8 Feb', 'Sat 27 Feb', 'Tue 9 or Wed 10 Mar']);
});

test.each([
  ['2027-02-06', [], undefined],
  ['2027-02-07', [], 'Ramadan: Mon 8 or Tue 9 Feb'],
  ['2027-05-15', [], 'Eid al-Adha: Sun 16 or Mon 17 May'],
  ['2027-02-07', ['2027-02-08'], 'Ramadan begins on Mon 8 Feb'],
  ['2027-02-09', ['2027-02-08'], undefined],
  ['2027-03-09', ['2027-03-10'], 'Eid al-Fitr is on Wed 10 Mar'],
  ['2027-05-16', ['2027-05-07'], 'Eid al-Adha is on Sun 16 May'],
  ['2027-04-08', ['2027-04-08'], undefined],
])('on %s, having heard %j, the notice is %s', (today, moons, title) => {
  expect(moonNoticeOn(today, heard(...moons))?.title).toBe(title);
});

test('on the day itself the notice greets, and no longer calls yesterday a fast', () => {
  const body = (today) => moonNoticeOn(today, heard('2027-02-09', '2027-03-11'))?.body;
  expect(['2027-02-09', '2027-03-10', '2027-03-11'].map(body)).toEqual([
    'Ramadan Mubarak.',
    'Wed 10 Mar is the 30th of Ramadan, and a fast.',
    'Eid Mubarak.',
  ]);
});

test('a phone that has not heard never says that two days running are the 30th', () => {
  expect(['2027-02-07', '2027-02-08'].map((day) => formatHijri(day, DEFAULT_SETTINGS))).toEqual([
    "29 or 30 Sha'ban 1448",
    "30 Sha'ban or 1 Ramadan 1448",
  ]);
});
