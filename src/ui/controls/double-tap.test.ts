import { expect, test } from 'vitest';
import { isStray } from './double-tap';

const first = { control: 'reply', words: 'I can’t come', x: 100, y: 400, at: 1000 };
const then = (changes) => isStray(first, { ...first, x: 108, at: 1200, ...changes });

test('a second tap does not land on a button that has changed its words, or on what has appeared', () => {
  expect(then({ words: 'I’m coming' })).toBe(true);
  expect(then({ control: 'the next row' })).toBe(true);
  expect(then({ control: 'the next row', at: 1700, clicks: 2 })).toBe(true);
});

test('quick taps on one button all count', () => {
  expect(then({})).toBe(false);
  expect(then({ clicks: 2 })).toBe(false);
});

test('a tap that is later, elsewhere, or a single click of a mouse counts', () => {
  expect(then({ control: 'the next row', at: 1600 })).toBe(false);
  expect(then({ control: 'the next row', y: 444 })).toBe(false);
  expect(then({ control: 'the next row', clicks: 1 })).toBe(false);
});
