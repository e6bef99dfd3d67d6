import { expect, test } from 'vitest';
import { AWAITED, lossOfOrder, trackOrders } from './deleted-orders';

const order = (status, values = {}) => ({
  number: '600485',
  status,
  total: 50000,
  fee: 4000,
  userId: 'amina',
  ...values,
});

test('deleting an order says which cash total falls, by how much, and whether the buyer is told', () => {
  expect(lossOfOrder(order('Delivered'))).toMatch(/^Cash collected .* UGX 54,000/);
  expect(lossOfOrder(order('Pending'))).toMatch(/^Cash due falls by UGX 54,000.*The buyer is told/);
  expect(lossOfOrder(order('Shipped', { userId: '' }))).not.toContain('buyer');
  expect(lossOfOrder(order('Cancelled'))).toContain('No cash total changes');
});

test('a phone notices an order that vanishes while it is awaited, but not one that was over or comes back', () => {
  const vanishedAfter = (...looks) => looks.reduce(trackOrders, AWAITED).vanished;
  expect(vanishedAfter([order('Pending')], [], [])).toEqual(['600485']);
  expect(vanishedAfter([order('Pending')], [order('Delivered')], [])).toEqual([]);
  expect(vanishedAfter([order('Pending')], [], [order('Pending')])).toEqual([]);
});
