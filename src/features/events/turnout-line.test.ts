import { expect, test } from 'vitest';
import { turnoutLine } from './turnout-line';

const JOINED = { coming: true, waits: false, unsent: false, turnout: { going: 3, waiting: 0 } };

test('a member is told that they are on the list, once the server has their reply', () => {
  const event = { cancelled: false, capacity: 0 };
  expect(turnoutLine(event, JOINED)).toBe('You are on the list · 3 coming');
  expect(turnoutLine(event, { ...JOINED, unsent: true })).toBe('3 coming');
  const waiting = { ...JOINED, waits: true, turnout: { going: 3, waiting: 2 } };
  expect(turnoutLine({ ...event, capacity: 3 }, waiting)).toBe(
    'You are on the waiting list · 3 of 3 places taken, 2 waiting',
  );
});

test('a cancelled week that a member had joined says cancelled, and counts nobody as coming', () => {
  const event = { cancelled: true, capacity: 10 };
  expect(turnoutLine(event, JOINED)).toBe('Cancelled after you replied');
  expect(turnoutLine(event, { ...JOINED, coming: false })).toBe('');
});
