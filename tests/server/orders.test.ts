import { describe, expect, test } from 'vitest';
import { aLine, anOrder, newId } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const [kanzu, member] = [await server.product(), await server.member()];
const [products, orders] = [server.admin.collection('products'), server.admin.collection('orders')];
const place = (payload, options = {}) => server.write(member, 'order.place', payload, options);
const cancel = ({ writeId }) => server.write(member, 'order.cancel', { order: writeId });
const count = async () => (await orders.getList(1, 1)).totalItems;
const cash = async () => (await server.call('/api/jamaa/orders/cash', { as: server.admin })).body;

test('a new order of 54,000 is 54,000 due and nothing collected, until it is delivered or cancelled', async () => {
  const order = await server.order(member, kanzu);
  expect(order).toMatchObject({
    status: 'Pending',
    total: 50000,
    fee: 4000,
    userId: member.id,
    cartItems: [aLine(kanzu)],
  });
  expect(order.number).toMatch(/^[1-9]\d{5}$/);
  const seen = [await cash()];
  for (const status of ['Shipped', 'Delivered', 'Cancelled'])
    seen.push((await orders.update(order.id, { status })) && (await cash()));
  expect(seen.map(({ due, collected }) => [due, collected])).toEqual([
    [54000, 0],
    [54000, 0],
    [0, 54000],
    [0, 0],
  ]);
  expect((await server.call('/api/jamaa/orders/cash', { as: member })).status).toBe(403);
});

test('later changes to the product or the fee never change an order', async () => {
  const product = await server.product();
  const order = await server.order(member, product);
  await products.update(product.id, { name: 'Renamed', price: 99000 });
  await products.delete(product.id);
  await server.setSettings({ transportFee: 9000 });
  expect(await member.collection('orders').getOne(order.id)).toEqual(order);
  await server.setSettings({ transportFee: 4000 });
});

test.each([
  ['a made-up price', { lines: [aLine(kanzu, { price: 1 })] }, /now costs UGX 25,000, not UGX 1/],
  [
    'a price that has since come down',
    { lines: [aLine(kanzu, { price: 26000 })] },
    /now costs UGX 25,000, not UGX 26,000/,
  ],
  ['a made-up fee', { fee: 0 }, /Transport now costs UGX 4,000/],
  ['a made-up total', { total: 1 }, /cannot set its own “total”/],
  ['a made-up status', { status: 'Delivered' }, /cannot set its own “status”/],
  ['a made-up owner', { userId: server.admin.id }, /cannot set its own “userId”/],
  ...[0, -1, 1.5, 100, '2', null].map((quantity) => [
    `a quantity of ${JSON.stringify(quantity)}`,
    { lines: [aLine(kanzu, { quantity })] },
    /whole number from 1 to 99/,
  ]),
  ['a repeated line', { lines: [aLine(kanzu), aLine(kanzu)] }, /only once/],
  ['51 lines', { lines: Array.from({ length: 51 }, (_, size) => aLine(kanzu, { size: String(size) })) }, /at most 50/],
  ['an unknown size', { lines: [aLine(kanzu, { size: 'XXL' })] }, /not available in size XXL/],
  ['an empty cart', { lines: [] }, /cart is currently empty/],
  ['lines that are not lines', { lines: [null, 7] }, /whole number/],
  ['online payment', { paymentMethod: 'online' }, /Online Payment coming soon/],
  ['no address', { address: ' ' }, /Address is required/],
  ['a bad phone', { phone: '12' }, /10 to 15 digits/],
  ['an email that carries a header', { email: 'a@example.org\r\nBcc: b@example.org' }, /must look like/],
  ['an email that is two', { email: 'a,b<c>@example.org' }, /must look like/],
  ['collection while it is off', { handover: 'collection', fee: 0 }, /cannot be collected now/],
])('an order with %s is refused', async (_what, values, message) => {
  const before = await count();
  const { status, body } = await place(anOrder(kanzu, values));
  expect([status, body.refusal?.message, await count()]).toEqual([422, expect.stringMatching(message), before]);
});

test('a changed price is not charged; the refusal offers 64,000, and that offer is accepted', async () => {
  const product = await server.product();
  await products.update(product.id, { price: 30000 });
  const { review } = (await place(anOrder(product))).body.refusal;
  expect(review.changes).toEqual(['White kanzu now costs UGX 30,000, not UGX 25,000.']);
  expect(await server.order(member, product, review.offer)).toMatchObject({ total: 60000, fee: 4000 });
});

test('each line that was deleted, ran out or lost its size is named, and the rest is offered', async () => {
  const [gone, out, resized] = await Promise.all(['Cap', 'Mat', 'Abaya'].map((name) => server.product({ name })));
  await Promise.all([
    products.delete(gone.id),
    products.update(out.id, { inStock: false }),
    products.update(resized.id, { sizes: ['S'] }),
  ]);
  const { review } = (
    await place(anOrder(kanzu, { lines: [gone, out, kanzu, resized].map((product) => aLine(product)) }))
  ).body.refusal;
  expect(review.changes).toEqual([
    'Cap is no longer sold.',
    'Mat is out of stock.',
    'Abaya is not available in size M.',
  ]);
  expect(review.offer.lines).toEqual([aLine(kanzu)]);
});

test('once admins allow it, an order can be collected, with no fee and no address', async () => {
  await server.setSettings({ allowCollection: true });
  const order = await server.order(member, kanzu, { handover: 'collection', fee: 0, address: '', note: 'After Asr' });
  expect(order).toMatchObject({ handover: 'collection', fee: 0, address: '', note: 'After Asr' });
  await server.setSettings({ allowCollection: false });
});

test('200 orders sent at once, each twice, leave exactly 200, with 200 different numbers', async () => {
  const buyer = await server.member();
  const ids = Array.from({ length: 200 }, newId);
  const answers = await Promise.all(
    [...ids, ...ids].map((id) => server.write(buyer, 'order.place', anOrder(kanzu), { id })),
  );
  const numbers = answers.map(({ body }) => body.result.number);
  expect(numbers.slice(200)).toEqual(numbers.slice(0, 200));
  const stored = (await buyer.collection('orders').getFullList()).map(({ number }) => number);
  expect([stored.length, new Set(stored).size]).toEqual([200, 200]);
  expect(stored.sort()).toEqual(numbers.slice(200).sort());
}, 120_000);

test('a buyer cancels a shipped order, but not a delivered one', async () => {
  const [shipped, delivered] = [await server.order(member, kanzu), await server.order(member, kanzu)];
  await orders.update(shipped.id, { status: 'Shipped' });
  await orders.update(delivered.id, { status: 'Delivered' });
  await cancel(shipped);
  expect(await orders.getOne(shipped.id)).toMatchObject({ status: 'cancelled by user', cancelledByUser: true });
  expect((await cancel(delivered)).body.refusal.message).toMatch(/already delivered/);
  expect((await orders.getOne(delivered.id)).status).toBe('Delivered');
});

test('a cancellation that overtakes its order stops it', async () => {
  const [id, before] = [newId(), await count()];
  expect((await cancel({ writeId: id })).status).toBe(200);
  expect([(await place(anOrder(kanzu), { id })).status, await count()]).toEqual([422, before]);
});

test("when a cancellation races with an admin's change, the history holds whatever was acknowledged", async () => {
  for (let round = 0; round < 15; round++) {
    const order = await server.order(member, kanzu);
    const [ship] = await Promise.allSettled([orders.update(order.id, { status: 'Shipped' }), cancel(order)]);
    const { status, history } = await orders.getOne(order.id);
    const steps = history.map((step) => step.status);
    expect([steps.includes('cancelled by user'), steps.includes('Shipped'), steps.at(-1)]).toEqual([
      true,
      ship.status === 'fulfilled',
      status,
    ]);
  }
});

test('admins see who changed what; the buyer sees the steps and the reason, but no name', async () => {
  const { id } = await server.order(member, kanzu);
  await server.superuser.collection('orders').update(id, { address: 'Lumumba Hall' });
  await orders.update(id, { status: 'Cancelled', cancelReason: 'Sold out', history: [] });
  expect((await orders.getOne(id)).auditTrail.map(({ by, what }) => `${what}, by ${by}`)).toEqual([
    'Placed, by the buyer',
    'Changed the address, by admin@example.org (dashboard)',
    'Cancelled: Sold out, by Admin (admin@example.org)',
  ]);
  const own = await member.collection('orders').getOne(id);
  expect(own.history).toMatchObject([{ status: 'Pending' }, { status: 'Cancelled', reason: 'Sold out' }]);
  expect(JSON.stringify([own, await server.pull(member)])).not.toContain('admin@');
  await expect(member.collection('orders').getList(1, 1, { filter: 'auditTrail ~ "admin"' })).rejects.toMatchObject({
    status: 400,
  });
});

describe.each([
  ['an admin', server.admin],
  ['the dashboard', server.superuser],
])('%s', (_who, client) => {
  test.each([
    { total: 1 },
    { fee: 0 },
    { cartItems: [] },
    { number: '111111' },
    { userId: server.admin.id },
    { status: 'cancelled by user' },
  ])('cannot set %j on an order', async (values) => {
    const { id } = await server.order(member, kanzu);
    expect(Object.keys(await refusal(client.collection('orders').update(id, values)))).toEqual(Object.keys(values));
  });
});

test('the dashboard, which sends every field back, can still change a status', async () => {
  const dashboard = server.superuser.collection('orders');
  const whole = await dashboard.getOne((await server.order(member, kanzu)).id);
  expect((await dashboard.update(whole.id, { ...whole, status: 'Shipped' })).status).toBe('Shipped');
});

test('a form left open in the dashboard cannot bring back an order that the buyer has cancelled', async () => {
  const dashboard = server.superuser.collection('orders');
  const form = await dashboard.getOne((await server.order(member, kanzu)).id);
  await cancel(form);
  await expect(dashboard.update(form.id, { ...form, address: 'Lumumba Hall' })).rejects.toMatchObject({ status: 409 });
});

test('after a restore only the unaltered receipt brings an order back, and it is not mailed again', async () => {
  const restore = await server.backUp();
  const [tampered, honest] = [(await place(anOrder(kanzu))).body, (await place(anOrder(kanzu))).body];
  await restore();
  const mailsQueued = async () => (await server.sql("SELECT seq FROM sqlite_sequence WHERE name = '_jamaa_mail'")).rows;
  const before = await mailsQueued();
  const cheap = anOrder(kanzu, { lines: [aLine(kanzu, { price: 1 })] });
  const forged = { ...tampered.result, sold: { ...tampered.result.sold, lines: cheap.lines } };
  expect((await place(cheap, { id: tampered.id, earlier: forged })).status).toBe(422);
  expect((await place(cheap, { earlier: honest.result })).status).toBe(422);
  expect((await place(cheap, { id: honest.id, earlier: honest.result })).body.result).toEqual(honest.result);
  expect(await mailsQueued()).toEqual(before);
});
