import { expect, test } from 'vitest';
import { withStockWrites } from './overlay';
import { MOVE, SALE } from './records';
import { takingsOn } from './sale';

const at = (hour) => `2027-03-12T${hour}:00:00.000Z`;
const lines = [{ productId: 'cap', name: 'Cap', size: 'M', price: 5000, quantity: 2 }];
const sell = (id, hour, method = 'cash') => ({ id, type: 'stall.sell', payload: { lines, method, at: at(hour) } });
const undo = (id, refund) => ({ id: `undo ${id}`, type: 'stall.undo', payload: { sale: { id }, refund, at: at(20) } });
const count = (type, quantity, hour) => ({
  id: type,
  type,
  payload: { product: 'cap', counts: [{ size: 'M', quantity }], at: at(hour) },
});
const show = (writes, held = {}) =>
  withStockWrites({ products: [{ id: 'cap', stock: { M: 3 } }], sales: [], moves: [], ...held }, writes, (time) =>
    time.slice(0, 10),
  );
const left = (writes, held = {}) => show(writes, held).products[0].stock.M;

test('waiting sales, deliveries and recounts show in the count, even below zero', () => {
  expect(left([sell('a', 10), sell('b', 11)])).toBe(-1);
  expect(left([sell('a', 10), count('stock.recount', 9, 11), count('stock.deliver', 5, 12), sell('b', 13)])).toBe(12);
  expect(left([sell('a', 10)], { products: [{ id: 'cap', stock: {} }] })).toBeUndefined();
});

test('a write whose result has come by a pull is not counted again, nor is a sale that a recount has seen', () => {
  expect(left([sell('a', 10)], { sales: [{ ...SALE, id: 'a' }] })).toBe(3);
  expect(left([count('stock.deliver', 5, 12)], { moves: [{ ...MOVE, cause: 'stock.deliver' }] })).toBe(3);
  expect(left([sell('a', 10)], { moves: [{ ...MOVE, product: 'cap', size: 'M', at: at(11) }] })).toBe(3);
});

test('the takings leave out a mistake, and take a refund from the cash however it was paid', () => {
  const writes = [
    sell('a', 10),
    sell('b', 11),
    sell('c', 12),
    sell('d', 13, 'mobile'),
    undo('a', false),
    undo('d', true),
  ];
  expect(takingsOn('2027-03-12', show(writes).sales)).toEqual({ cash: 10000, mobile: 10000, refunds: 10000, sales: 3 });
  expect(left(writes)).toBe(-1);
});
