import { expect, test } from 'vitest';
import { readSizes } from '../shop/product';
import { formatMoney, readAmount } from './money';

test.each(['25000', '25,000', '25 000', '25\u00a0000', 'UGX 25,000', '25000/=', ' Shs. 25,000/- ', '25,000 ugx'])(
  'the price %j is 25000',
  (typed) => {
    expect(readAmount('Price', typed, 1)).toEqual({ amount: 25000, problem: undefined });
  },
);

test.each([
  ['25.000', 'Price is in whole shillings, with no dot. Write it like 25,000.'],
  ['-5', 'Price cannot be negative.'],
  ['abc', 'Price must be a number, like 25,000.'],
  ['25,00', 'Price must be a number, like 25,000.'],
  ['25k', 'Price must be a number, like 25,000.'],
  ['0', 'Price must be at least UGX 1.'],
  ['', 'Price is required.'],
  ['9'.repeat(20), 'Price can be at most UGX 100,000,000.'],
])('the price %j is refused with its cause', (typed, problem) => {
  expect(readAmount('Price', typed, 1).problem).toBe(problem);
});

test('money reads as in a Ugandan shop', () => {
  expect([0, 54000, 1250000].map(formatMoney)).toEqual(['UGX 0', 'UGX 54,000', 'UGX 1,250,000']);
  expect(formatMoney(-1000), 'as the book writes money out').toBe('−UGX 1,000');
});

test('sizes are split, trimmed and not repeated', () => {
  expect(readSizes('S, M,,m , L,')).toEqual(['S', 'M', 'L']);
});
