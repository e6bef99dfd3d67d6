import { expect, test } from 'vitest';
import { safeNext } from './next-address';

test('signing in returns to an address within the app', () => {
  expect(safeNext('/events?page=2')).toBe('/events?page=2');
});

test.each(['//example.org', '/\\example.org', '/\t/example.org', 'https://example.org', '/signin', undefined])(
  'and never to %j',
  (next) => {
    expect(safeNext(next)).toBe('/');
  },
);
