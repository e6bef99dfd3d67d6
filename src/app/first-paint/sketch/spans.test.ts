import { expect, test } from 'vitest';
import { DAY, MINUTE } from '@/domain/core/calendar';
import { prayerGlance } from '@/domain/prayer/glance';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { spansOf } from './spans';

const iqama = [{ from: '2020-01-01', Fajr: '06:30', Dhuhr: '13:15', Asr: '+10', Maghrib: '+5', Isha: '+15' }];
const settings = { ...DEFAULT_SETTINGS, iqama, jumuahTime: '13:00' };

function cardAt(minute) {
  const { countdown, fastLeft, ...words } = prayerGlance(minute, settings);
  return { html: JSON.stringify(words), endsBy: Math.min(words.nextAt, words.fastAt ?? Infinity) };
}

test.each([
  ['a Thursday and a Friday', '2027-01-07T04:00+03:00'],
  ['the start of Ramadan', '2027-02-06T12:00+03:00'],
  ['a Friday in Ramadan', '2027-02-11T12:00+03:00'],
  ['the end of Ramadan', '2027-03-08T12:00+03:00'],
])('each minute of %s is in one span, which has that minute’s next-prayer card', (_days, start) => {
  const minutes = Array.from({ length: (2 * DAY) / MINUTE }, (_, index) => Date.parse(start) + index * MINUTE);
  let looks = 0;
  const spans = spansOf((minute) => ++looks && cardAt(minute), minutes[0], minutes[0] + 2 * DAY);
  const kept = (minute) => spans.filter(({ from, until }) => from <= minute && minute < until).map(({ html }) => html);
  expect(minutes.filter((minute) => `${kept(minute)}` !== cardAt(minute).html)).toEqual([]);
  expect(looks).toBeLessThan(200);
});

test('a look that should have ended already lasts a minute, and does not hold up the rest', () => {
  expect(spansOf(() => ({ html: '', endsBy: 0 }), MINUTE, 3 * MINUTE)).toHaveLength(2);
});
