import { expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { otherSizes, withSize } from './basket';

const line = (size, quantity = 1) => ({ productId: 'kanzu', name: 'Kanzu', price: 25000, size, quantity });
const kanzu = { name: 'Kanzu', price: 25000, sizes: ['L', 'XL'], inStock: true };

test('other sizes are offered only for a product that is still sold, in a size that is not', () => {
  expect(otherSizes(line('M'), kanzu)).toEqual(['L', 'XL']);
  expect(otherSizes(line('L'), kanzu)).toEqual([]);
  expect(otherSizes(line('M'), { ...kanzu, inStock: false })).toEqual([]);
  expect(otherSizes(line('M'), undefined)).toEqual([]);
});

test('choosing a size that is already in the cart makes one line of the two, within the limit', () => {
  const lines = [line('M', 2), line('L', 3)];
  expect(withSize(lines, lines[0], 'XL')).toEqual([line('XL', 2), line('L', 3)]);
  expect(withSize(lines, lines[0], 'L')).toEqual([line('L', 5)]);
  expect(withSize([line('M'), line('L', LIMITS.quantity)], line('M'), 'L')).toEqual([line('L', LIMITS.quantity)]);
});

test('a size that is sold out is swapped only for one that is not, and a product that is not counted has them all', () => {
  expect(otherSizes(line('L'), { ...kanzu, sizes: ['M', 'L', 'XL'], stock: { L: -1, XL: 1 } })).toEqual(['XL']);
  expect(otherSizes(line('M'), { ...kanzu, stock: null })).toEqual(['L', 'XL']);
});
