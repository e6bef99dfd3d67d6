import { expect, test } from 'vitest';
import { turnoutLine } from './turnout-line';

const JOINED = { coming: true, waiting: false, going: 3 };

test('a member is told that they are on the list, once the server has their reply', () => {
  const event = { cancelled: false, capacity: 0 };
  expect(turnoutLine(event, JOINED)).toBe('You are on the list · 3 coming');
  expect(turnoutLine(event, { ...JOINED, waiting: true })).toBe('3 coming');
});

test('a cancelled week that a member had joined says cancelled, and counts nobody as coming', () => {
  const event = { cancelled: true, capacity: 10 };
  expect(turnoutLine(event, JOINED)).toBe('Cancelled after you replied');
  expect(turnoutLine(event, { ...JOINED, coming: false })).toBe('');
});
