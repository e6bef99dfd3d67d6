import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { describeBearing, headingOf, qiblaBearing, turnBetween } from './qibla';

test('the qibla from Kampala is 18.08° from true north', () => {
  expect(qiblaBearing(DEFAULT_SETTINGS)).toBeCloseTo(18.08, 1);
});

test('a bearing reads plainly in every quarter', () => {
  expect([18.08, 119, 180, 250, 295, 359.8].map(describeBearing)).toEqual([
    '18° east of north',
    '61° east of south',
    'due south',
    '70° west of south',
    '65° west of north',
    'due north',
  ]);
});

test('a turn goes the shorter way round', () => {
  expect([turnBetween(350, 18), turnBetween(18, 350), turnBetween(-700, 18)]).toEqual([28, -28, -2]);
});

test('only a reading that is tied to north is a heading', () => {
  const flat = { absolute: true, alpha: 90, beta: 0, gamma: 0 };
  expect(headingOf(flat, 0)).toEqual({ heading: 270, flat: true });
  expect(headingOf({ ...flat, beta: 80 }, 90)).toEqual({ heading: 0, flat: false });
  expect(headingOf({ ...flat, absolute: false }, 0)).toBeUndefined();
  expect(headingOf({ ...flat, alpha: null }, 0)).toBeUndefined();
  expect(headingOf({ ...flat, absolute: false, webkitCompassHeading: 30 }, 0).heading).toBe(30);
  expect(headingOf({ ...flat, webkitCompassHeading: 0, webkitCompassAccuracy: -1 }, 0)).toBeUndefined();
});
