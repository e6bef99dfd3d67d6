import { beforeEach, expect, test } from 'vitest';
import { FAULTS, networkFaults } from '../support/faults';
import { openPhone } from '../support/phone';
import { anOrder, newId, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const faults = networkFaults();
const phone = await openPhone(server);
const kanzu = await server.product();
let member;

const place = (note = '', options = {}, product = kanzu) =>
  phone.submitWrite('order.place', anOrder(product, { note }), options);
const cancel = (order) => phone.submitWrite('order.cancel', { order }, { replaces: order });
const onServer = () =>
  server.admin.collection('orders').getFullList({ filter: `userId = "${member.id}"`, sort: 'created' });

beforeEach(async () => {
  member = await server.member();
  await phone.signIn(member);
});

test('one cart submitted twice is one order', async () => {
  const id = newId();
  await Promise.all([place('', { id }), place('', { id })]);
  await phone.sync();
  expect(await onServer()).toHaveLength(1);
});

test('place A, cancel A, place B: B arrives, A never does, and nothing is left waiting', async () => {
  await cancel(await place('A'));
  await place('B');
  await phone.sync();
  expect([await onServer(), await phone.countUnsent()]).toMatchObject([[{ note: 'B', status: 'Pending' }], 0]);
});

test('an order whose reply was lost is cancelled on the server too', async () => {
  const id = await place();
  faults.once('/api/jamaa/writes/*', FAULTS['a lost reply']);
  await expect(phone.sync()).rejects.toMatchObject({ status: 0 });
  await cancel(id);
  await phone.sync();
  expect(await onServer()).toMatchObject([{ status: 'cancelled by user' }]);
});

test('an order waits out an expired session, and goes once when its member signs in', async () => {
  const password = `${PASSWORD}2`;
  await place();
  await server.superuser.collection('users').update(member.id, { password, passwordConfirm: password });
  await phone.sendWaiting().catch(phone.endDeadSession);
  expect(await phone.signIn(server.admin, { agree: false })).toBe(false);
  expect(await onServer()).toEqual([]);
  await phone.signIn(member, { password });
  await phone.sync();
  expect(await onServer()).toHaveLength(1);
});

test('after a restore an order comes back with its number and price, marked, though its product is lost', async () => {
  const restore = await server.backUp();
  const product = await server.product({ price: 31000 });
  await place('kept', {}, product);
  const cancelled = await place('cancelled', {}, product);
  await phone.sync();
  const [{ number }] = await onServer();
  await restore();
  await cancel(cancelled);
  await phone.sync();
  expect(await onServer()).toMatchObject([
    { number, total: 62000, recovered: true, status: 'Pending' },
    { recovered: true, status: 'cancelled by user' },
  ]);
  await expect.poll(async () => (await phone.list('orders')).total).toBe(2);
});
