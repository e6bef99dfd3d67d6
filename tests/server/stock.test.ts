import { afterAll, describe, expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { wallClock } from '@/domain/core/zone';
import { startPushService } from '../support/push-service';
import { aLine, anOrder, newId } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';
import { aCount, aSale, minutesAgo, resend, send, stockOf } from '../support/stock';

const service = await startPushService();
afterAll(service.close);
const server = await sharedServer(service.env);
const { admin, superuser } = server;
const [products, orders] = [admin.collection('products'), admin.collection('orders')];
const buyer = await server.member();
const left = async (product) => (await stockOf(server, product)).M;
const cancel = (order, as = buyer) => send(server, as, 'order.cancel', { order: order.writeId });
const sell = (product, values = {}) => send(server, admin, 'stall.sell', aSale(product, values));
const recount = (product, stock, values = {}) => send(server, admin, 'stock.recount', aCount(product, stock, values));
const read = (product, report) => server.ask(`stock/${product.id}/${report}`, undefined, 'GET');
const moves = async (product) =>
  (await read(product, 'moves')).items.reverse().map(({ type, size, change, left }) => [type, size, change, left]);

// One by one, since the server turns away a crowd of sign-ups from one address.
const members = [];
while (members.length < 30) members.push(await server.member());

test('30 members who race for the last 3 of a size get exactly 3', async () => {
  const product = await server.product({ stock: { S: 9, M: 3 } });
  const order = anOrder(product, { lines: [aLine(product, { quantity: 1 })] });
  const answers = await Promise.all(members.map((member) => server.write(member, 'order.place', order)));

  const refusals = answers.flatMap(({ body }) => (body.outcome === 'received' ? [] : body.refusal.message));
  expect(refusals).toEqual(Array(27).fill('White kanzu is sold out in size M.'));
  expect(await orders.getFullList({ filter: `cartItems ~ "${product.id}"` })).toHaveLength(3);
  expect(await stockOf(server, product)).toEqual({ S: 9, M: 0 });
});

describe('an order', () => {
  test('that finds too few takes nothing, and is offered what is left', async () => {
    const product = await server.product({ stock: { S: 4, M: 1 } });
    const lines = [aLine(product, { size: 'S' }), aLine(product)];
    const { refusal } = (await server.write(buyer, 'order.place', anOrder(product, { lines }))).body;
    expect(refusal).toMatchObject({ code: 'changed', message: 'White kanzu has only 1 left in size M.' });
    expect(await stockOf(server, product)).toEqual({ S: 4, M: 1 });
    await server.order(buyer, product, refusal.review.offer);
    expect(await stockOf(server, product)).toEqual({ S: 2, M: 0 });
    const pulled = (await server.pull(buyer)).changes.find(({ id }) => id === product.id);
    expect(pulled.data.stock).toEqual({ S: 2, M: 0 });
  });

  test.each([
    ['its buyer cancels', (order, member) => cancel(order, member).then(() => cancel(order, member))],
    ['an officer cancels', ({ id }) => orders.update(id, { status: 'Cancelled' }).then(() => orders.delete(id))],
    ['it is deleted', ({ id }) => superuser.collection('orders').delete(id)],
    ['its buyer is deleted', (_order, { id }) => superuser.collection('users').delete(id)],
  ])('returns its stock once when %s', async (_how, end) => {
    const [product, member] = [await server.product({ stock: { M: 5 } }), await server.member()];
    await end(await server.order(member, product), member);
    expect(await moves(product)).toEqual([
      ['recount', 'M', 5, 5],
      ['order', 'M', -2, 3],
      ['return', 'M', 2, 5],
    ]);
  });

  test('takes its stock again when it is reopened, unless that has been sold', async () => {
    const product = await server.product({ stock: { M: 2 } });
    const { id } = await server.order(buyer, product);
    for (const status of ['Cancelled', 'Pending', 'Shipped']) await orders.update(id, { status });
    expect(await left(product)).toBe(0);
    await orders.update(id, { status: 'Cancelled' });
    await sell(product);
    expect((await refusal(orders.update(id, { status: 'Pending' }))).status).toMatch(/only 1 left in size M/);
    expect([await left(product), (await orders.getOne(id)).status]).toEqual([1, 'Cancelled']);
  });

  test('that was delivered returns nothing when it is deleted', async () => {
    const product = await server.product({ stock: { M: 5 } });
    const { id } = await orders.update((await server.order(buyer, product)).id, { status: 'Delivered' });
    await orders.delete(id);
    expect(await left(product)).toBe(3);
  });

  test('from before counting began took nothing, and returns nothing', async () => {
    const product = await server.product();
    const order = await server.order(buyer, product);
    expect([await stockOf(server, product), await moves(product)]).toEqual([null, []]);
    await products.update(product.id, { stock: { M: 5 } });
    await cancel(order);
    expect(await left(product)).toBe(5);
  });

  test('returns to the size that it took from, when that has been respelt or removed', async () => {
    const product = await server.product({ stock: { S: 5, M: 5 } });
    const order = await server.order(buyer, product, { lines: [aLine(product), aLine(product, { size: 'S' })] });
    await products.update(product.id, { sizes: ['m', 'Small'] });
    await cancel(order);
    await server.order(buyer, product, { lines: [aLine(product, { size: 'm' })] });
    expect(await stockOf(server, product)).toEqual({ S: 5, M: 3 });
  });
});

describe('setting the stock directly', () => {
  test.each([[{ M: -1 }], [{ M: 1.5 }], [{ M: '3' }], [{ XL: 3 }], [{ M: 1, m: 2 }], [[3]], [7]])(
    'refuses %j',
    async (stock) => {
      const { id } = await server.product();
      expect(Object.keys(await refusal(products.update(id, { stock })))).toEqual(['stock']);
    },
  );

  test('from a stale form recounts the size that was typed, and undoes no sale', async () => {
    const form = await server.product({ stock: { S: 5, M: 5 } });
    const dashboard = superuser.collection('products');
    await sell(form);
    const renamed = await dashboard.update(form.id, { ...form, name: 'Kanzu' });
    expect(renamed.stock).toEqual({ S: 5, M: 4 });
    await sell(form);
    await dashboard.update(form.id, { ...renamed, stock: { S: 8, M: 4 } });
    expect(await stockOf(server, form)).toEqual({ S: 8, M: 3 });
    expect((await moves(form)).at(-1)).toEqual(['recount', 'S', 3, 8]);
  });

  test('to nothing ends the counting', async () => {
    const product = await server.product({ stock: { M: 0 } });
    await products.update(product.id, { stock: null });
    await server.order(buyer, product);
    expect(await stockOf(server, product)).toBeNull();
  });
});

describe('deliveries and recounts', () => {
  test('a delivery that is sent twice counts once, and says who recorded it', async () => {
    const [product, id] = [await server.product({ stock: { M: 1 } }), newId()];
    const deliver = () => send(server, admin, 'stock.deliver', aCount(product, { M: 10 }, { note: 'Tailor' }), { id });
    await Promise.all([deliver(), deliver()]);
    const { items } = await read(product, 'moves');
    expect(items).toMatchObject([{ type: 'delivery', left: 11, note: 'Tailor', by: admin.authStore.record.name }, {}]);
  });

  test('a sale that arrives after a later recount is not taken off twice', async () => {
    const product = await server.product();
    await recount(product, { M: 10 }, { at: minutesAgo(60) });
    await recount(product, { M: 9 }, { at: minutesAgo(20) });
    await sell(product, { at: minutesAgo(30) });
    expect(await left(product)).toBe(9);
    await sell(product, { at: minutesAgo(10) });
    expect(await left(product)).toBe(8);
  });

  test('a recount that arrives late undoes no later sale, order or recount', async () => {
    const product = await server.product();
    await sell(product);
    await server.order(buyer, product);
    await recount(product, { M: 10 }, { at: minutesAgo(20) });
    await recount(product, { M: 50 }, { at: minutesAgo(30) });
    expect(await left(product)).toBe(7);
  });
});

test('the shopkeeper is told once that a size is low, and again only after a delivery or below zero', async () => {
  const [shopkeeper, phone] = [await server.member(), service.newPhone()];
  await server.setRole(shopkeeper, 'shopkeeper');
  await shopkeeper.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds: ['news'] } });
  const product = await server.product({ name: 'Cap', stock: { M: 4 } });
  const told = [];
  async function expectTold(title) {
    told.push(title);
    await expect.poll(async () => (await phone.read()).map((push) => push.title)).toEqual(told);
  }
  const order = await server.order(buyer, product);
  await expectTold('Cap (M): 2 left');
  await cancel(order);
  for (let sold = 0; sold < 6; sold++) await sell(product);
  await expectTold('Cap (M): 1 below zero');
  await send(server, admin, 'stock.deliver', aCount(product, { M: 4 }));
  await sell(product);
  await expectTold('Cap (M): 1 left');
});

test('a pre-order tallies the orders that stand, and takes none after its closing day', async () => {
  const today = wallClock(Date.now(), 'Africa/Kampala').day;
  // Tomorrow, in case midnight passes meanwhile.
  const product = await server.product({ closesOn: addDays(today, 1) });
  await server.order(buyer, product, { lines: [aLine(product), aLine(product, { size: 'S', quantity: 1 })] });
  await orders.update((await server.order(buyer, product)).id, { status: 'Delivered' });
  await cancel(await server.order(buyer, product));
  await sell(product);
  await products.update(product.id, { closesOn: addDays(today, -1) });

  const { refusal } = (await server.write(buyer, 'order.place', anOrder(product))).body;
  expect(refusal.review).toMatchObject({ changes: [expect.stringContaining('closed on')], offer: { lines: [] } });
  expect((await read(product, 'tally')).sizes).toEqual([
    { size: 'M', open: 2, delivered: 2, stall: 1 },
    { size: 'S', open: 1, delivered: 0, stall: 0 },
  ]);
});

test('an order that a restore lost comes back though none is left, and a recount that saw it is kept', async () => {
  const [scarce, recounted] = [await server.product({ stock: { M: 2 } }), await server.product({ stock: { M: 9 } })];
  const restore = await server.backUp();
  const place = (product) => send(server, buyer, 'order.place', anOrder(product));
  const lost = [await place(scarce), await place(recounted), await place(recounted), await place(recounted)];
  lost.push(await cancel({ writeId: lost[2].id }));
  const count = await recount(recounted, { M: 6 });
  await restore();

  await sell(scarce);
  for (const write of [count, ...lost]) await resend(server, write);
  expect([await left(scarce), await left(recounted)]).toEqual([-1, 6]);
});

test('deleting all members returns the stock of their pending orders', async () => {
  const product = await server.product({ stock: { M: 5 } });
  await server.order(buyer, product);
  await orders.update((await server.order(buyer, product)).id, { status: 'Shipped' });
  const step = await server.ask('members/delete-all', { confirm: 'delete all' });
  while ((await server.ask('members/delete-all', step)).left > 0);
  expect(await left(product)).toBe(3);
});
