import { expect, test } from 'vitest';
import { listen } from '../support/realtime';
import { anEvent, anOrder } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const [kanzu, buyer, snoop] = [await server.product(), await server.member(), await server.member()];
const order = await server.order(buyer, kanzu, { address: 'Secret Hostel' });
const found = (client, collection, options) =>
  client
    .collection(collection)
    .getFullList(options)
    // Being forbidden finds nothing. Any other failure means that the question was never put.
    .catch((error) => (error.status === 403 ? [] : Promise.reject(error)));

test('another member cannot read an order by list, id, filter, expand or sync', async () => {
  const tries = async (client) => [
    await found(client, 'orders', {}),
    await found(client, 'orders', { filter: `userId = "${buyer.id}" || address ~ "Secret"` }),
    await found(client, 'users', { filter: 'orders_via_userId.address ?~ "Secret"' }),
    await found(client, 'users', { expand: 'orders_via_userId' }).then((users) =>
      users.flatMap(({ expand }) => expand?.orders_via_userId ?? []),
    ),
    await client
      .collection('orders')
      .getOne(order.id)
      .then(
        (one) => [one],
        (error) => (error.status === 404 ? [] : Promise.reject(error)),
      ),
    (await server.pull(client)).changes.filter(({ kind }) => kind === 'orders'),
  ];
  expect((await tries(buyer)).map(({ length }) => length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect((await tries(snoop)).flat()).toEqual([]);
  expect(await found(snoop, 'products', { filter: '@collection.orders.address ?~ "Secret"' })).toEqual([]);
});

test("an admin's phone holds no one else's orders", async () => {
  expect(JSON.stringify(await server.pull(server.admin))).not.toContain('Secret');
});

test('cancelling it, or reusing its ids, answers just as for an order that does not exist', async () => {
  const answer = async (id) => (await server.write(snoop, 'order.cancel', { order: id })).body.outcome;
  expect(await answer(order.writeId)).toBe(await answer('nosuchorder0000'));
  expect((await server.write(snoop, 'order.place', anOrder(kanzu), { id: order.id })).status).toBe(200);
  expect(await buyer.collection('orders').getOne(order.id)).toEqual(order);
});

test('nor hear of it by realtime, while the buyer and admins do', async () => {
  const topics = [
    'orders/*',
    `orders/${order.id}`,
    'signals/*',
    `signals/${buyer.id}`,
    'signals/admins000000000',
    'signals/members00000000',
  ];
  const [bySnoop, byBuyer, byAdmin] = await Promise.all(
    [snoop, buyer, server.admin].map((client) => listen(server, client, topics)),
  );
  await server.order(buyer, kanzu);
  await server.admin.collection('orders').update(order.id, { status: 'Shipped' });
  await expect.poll(() => byBuyer.text).toContain('Shipped');
  await expect.poll(() => byAdmin.text).toContain('admins000000000');
  expect(byBuyer.text).not.toContain('auditTrail');
  // Something that the snoop may hear, to show that they were listening all along.
  await server.admin.collection('events').create(anEvent());
  await expect.poll(() => bySnoop.text).toContain('members00000000');
  expect(bySnoop.text.match(/^event:.*/gm)).toEqual(['event:signals/members00000000']);
});

test("a deleted member's order stays for the books, without their details, and for admins alone", async () => {
  const shopkeeper = await server.member();
  await server.setRole(shopkeeper, 'shopkeeper');
  await server.admin.collection('orders').update(order.id, { status: 'Cancelled', cancelReason: 'Amina has moved' });
  const due = async (as) => (await server.call('/api/jamaa/orders/cash', { as })).body.due;
  const shipped = await server.order(buyer, kanzu);
  await server.admin.collection('orders').update(shipped.id, { status: 'Shipped' });
  const before = await due(shopkeeper);
  await server.superuser.collection('users').delete(buyer.id);

  const kept = await server.admin.collection('orders').update(order.id, { status: 'Delivered' });
  expect(kept).toMatchObject({ userId: '', total: 50000, fee: 4000, name: 'Deleted member', number: order.number });
  expect(JSON.stringify(kept)).not.toMatch(/Amina|amina@|772123456|Secret/);
  expect((await server.sql("SELECT change FROM _jamaa_changes WHERE change LIKE '%Secret Hostel%'")).rows).toEqual([]);
  for (const client of [server.guest(), snoop, shopkeeper])
    expect(await found(client, 'orders', { filter: 'userId = ""' })).toEqual([]);
  // The pending one is cancelled, and the shipped one is still due.
  expect([await due(server.admin), await due(shopkeeper)]).toEqual([before - 54000, before - 54000]);
});
