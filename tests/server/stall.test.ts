import { describe, expect, test } from 'vitest';
import { wallClock } from '@/domain/core/zone';
import { signedAmount } from '@/domain/money/entry';
import { entriesFor } from '@/domain/money/messages/matching';
import { ACCOUNTS } from '@/domain/money/setup';
import { aDraft, book } from '../support/book';
import { aLine, newId } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { aCount, aSale, minutesAgo, resend, send, stockOf } from '../support/stock';

const server = await sharedServer();
const { admin } = server;
const [seller, other] = [await server.member(), await server.member()];
for (const member of [seller, other]) await server.grant(member, ['stall.sell']);

const today = () => wallClock(Date.now(), 'Africa/Kampala').day;
const sell = (product, values = {}, options = {}) =>
  send(server, seller, 'stall.sell', aSale(product, { at: minutesAgo(0), ...values }), options);
const undo = ({ id, payload }, refund, as = seller) =>
  send(server, as, 'stall.undo', { sale: { id, ...payload }, refund });
const bookMessage = (values) => send(server, admin, 'book.enter', aDraft({ day: today(), amount: 25000, ...values }));
const claimOf = async ({ id }) => (await admin.collection('bookClaims').getOne(id)).state;
const left = async (product) => (await stockOf(server, product)).M;

const beforeTheBook = [];
while (beforeTheBook.length < 3) beforeTheBook.push(await sell(await server.product()));
await undo(beforeTheBook[2], true);
// Some sales are dated minutes ago, which just after midnight is yesterday.
const firstDay = wallClock(Date.parse(minutesAgo(30)), 'Africa/Kampala').day;
await book(server, admin, aDraft({ type: 'opening', account: ACCOUNTS.cash, day: firstDay }));

async function balances() {
  const held = { [ACCOUNTS.cash]: 0, [ACCOUNTS.mtn]: 0 };
  for (const entry of await admin.collection('bookEntries').getFullList()) {
    held[entry.account] += ['transfer', 'out'].includes(entry.type) ? -signedAmount(entry) : signedAmount(entry);
    if (entry.toAccount) held[entry.toAccount] += signedAmount(entry);
  }
  return { cash: held[ACCOUNTS.cash], mtn: held[ACCOUNTS.mtn] };
}

/** Returns what tells how the balances have changed since. */
async function watchBook() {
  const before = await balances();
  return async () => {
    const { cash, mtn } = await balances();
    return { cash: cash - before.cash, mtn: mtn - before.mtn };
  };
}

test('a cash sale that is sent twice takes its stock and reaches the book once', async () => {
  const [product, change, id] = [await server.product({ stock: { S: 3, M: 3 } }), await watchBook(), newId()];
  const lines = [aLine(product), aLine(product, { size: 'S', quantity: 1 })];
  await Promise.all([sell(product, { lines }, { id }), sell(product, { lines }, { id })]);
  await sell(product, { lines, sale: id });
  expect([await stockOf(server, product), await change()]).toEqual([
    { S: 2, M: 1 },
    { cash: 75000, mtn: 0 },
  ]);
});

test.each([
  ['White kanzu (M) went below zero.', (products, id) => products.update(id, { stock: { M: 0 } })],
  ['White kanzu cost UGX 30,000 by then.', (products, id) => products.update(id, { price: 30000, inStock: false })],
  [
    'White kanzu no longer had size M.',
    (products, id) => products.update(id, { sizes: ['L'], closesOn: '2020-01-01' }),
  ],
  ['White kanzu had been deleted.', (products, id) => products.delete(id)],
])('a sale is booked as it was made, with the flag “%s”', async (flag, meanwhile) => {
  const [product, change] = [await server.product(), await watchBook()];
  await meanwhile(admin.collection('products'), product.id);
  const { id } = await sell(product, { at: 'a wrong clock' });
  expect((await seller.collection('stallSales').getOne(id)).flags).toEqual([flag]);
  expect((await change()).cash).toBe(25000);
});

test.each([{ quantity: 0 }, { quantity: 1.5 }, { price: -1 }])(
  'no stall can have sold a line with %o',
  async (values) => {
    const product = await server.product();
    const { body } = await server.write(seller, 'stall.sell', aSale(product, { lines: [aLine(product, values)] }));
    expect(Object.keys(body.refusal.fields)).toEqual(['lines']);
  },
);

test.each([
  ['a refund brings goods back', true, 6],
  ['a mistake does not, since they never left', false, 5],
])('after a recount, %s; two sellers undo a sale once', async (_name, refund, expected) => {
  const [product, change] = [await server.product(), await watchBook()];
  const sale = await sell(product, { at: minutesAgo(20) });
  await send(server, admin, 'stock.recount', aCount(product, { M: 5 }, { at: minutesAgo(10) }));
  await Promise.all([undo(sale, refund), undo(sale, refund, other)]);
  expect([await left(product), await change()]).toEqual([expected, { cash: 0, mtn: 0 }]);
});

test('cash that the opening balance holds is never booked, and refunding it later is one expense', async () => {
  const [change, [kept, returned, returnedBefore]] = [await watchBook(), beforeTheBook];
  await send(server, seller, 'stall.sell', { ...kept.payload, sale: kept.id });
  await undo(returnedBefore, true, other);
  expect((await change()).cash).toBe(0);
  for (const as of [seller, other]) await undo(returned, true, as);
  expect((await change()).cash).toBe(-25000);
});

test.each([
  ['reversed', () => undefined],
  ['corrected the payer of', () => aDraft({ day: today(), amount: 25000, account: ACCOUNTS.cash, userId: other.id })],
])('a refund leaves the cash box once, after the treasurer has %s the sale', async (_how, instead) => {
  const [change, sale] = [await watchBook(), await sell(await server.product())];
  const { id: entry } = await admin.collection('bookEntries').getFirstListItem(`source ~ "${sale.id}"`);
  await send(server, admin, 'book.reverse', { id: newId(), entry, reason: 'Wrong', instead: instead() });
  await undo(sale, true);
  expect((await change()).cash).toBe(0);
});

describe('mobile money', async () => {
  const product = await server.product();
  const sellByPhone = () => sell(product, { method: 'mobile' });

  test('reaches the book only with its message', async () => {
    const [change, sale] = [await watchBook(), await sellByPhone()];
    expect([await claimOf(sale), await change()]).toEqual(['open', { cash: 0, mtn: 0 }]);
    await bookMessage({ claim: sale.id });
    expect([await claimOf(sale), await change()]).toEqual(['paid', { cash: 0, mtn: 25000 }]);
  });

  test('is matched to a message that was booked first, under a member’s name', async () => {
    const [change, message] = [await watchBook(), await bookMessage({ userId: other.id, phone: '0772123456' })];
    const sale = await sellByPhone();
    await send(server, admin, 'book.name', { entry: message.payload.id, userId: other.id, claim: sale.id });
    expect(await claimOf(sale)).toBe('paid');
    await undo(sale, true);
    expect(await change()).toEqual({ cash: -25000, mtn: 25000 });
  });

  test('that is refunded before its message is pasted still waits for it, and a mistake does not', async () => {
    const [change, refunded, mistaken] = [await watchBook(), await sellByPhone(), await sellByPhone()];
    await undo(refunded, true);
    await undo(mistaken, false);
    expect([await claimOf(refunded), await claimOf(mistaken)]).toEqual(['open', 'dismissed']);
    await bookMessage({ claim: refunded.id });
    expect([await claimOf(refunded), await change()]).toEqual(['dismissed', { cash: -25000, mtn: 25000 }]);
  });

  test.each(['before', 'after'])(
    'whose claim is dismissed %s its refund takes that from the cash box once',
    async (when) => {
      const [change, sale] = [await watchBook(), await sellByPhone()];
      if (when === 'after') await undo(sale, true);
      await send(server, admin, 'claim.dismiss', { claim: sale.id, reason: 'Booked as a gift' });
      if (when === 'before') await undo(sale, true);
      expect(await change()).toEqual({ cash: -25000, mtn: 0 });
      await bookMessage({ claim: sale.id });
      expect(await change()).toEqual({ cash: -25000, mtn: 25000 });
    },
  );

  test('that was matched to a mistake stays in the book, free for the sale that puts it right', async () => {
    const [change, mistaken] = [await watchBook(), await sellByPhone()];
    const { id } = (await bookMessage({ claim: mistaken.id })).payload;
    await undo(mistaken, false);
    const sale = await sellByPhone();
    const [entry, claim] = [
      await admin.collection('bookEntries').getOne(id),
      await admin.collection('bookClaims').getOne(sale.id),
    ];
    expect(entriesFor(claim, [entry], 'Africa/Kampala')).toEqual([entry]);
    await send(server, admin, 'book.name', { entry: id, userId: '', claim: sale.id });
    expect([await claimOf(mistaken), await claimOf(sale)]).toEqual(['dismissed', 'paid']);
    expect(await change()).toEqual({ cash: 0, mtn: 25000 });
  });

  test('that was really cash is booked once when both the treasurer and the seller put that right', async () => {
    const [change, mistaken] = [await watchBook(), await sellByPhone()];
    await bookMessage({ claim: mistaken.id, account: ACCOUNTS.cash });
    await undo(mistaken, false);
    await sell(product);
    expect(await change()).toEqual({ cash: 25000, mtn: 0 });
  });
});

test('after a restore the stock and the book come back the same, whichever phone is first', async () => {
  const [product, change] = [await server.product(), await watchBook()];
  const restore = await server.backUp();
  const writes = [];
  async function did(request) {
    writes.push(await request);
    return writes.at(-1);
  }
  await did(send(server, admin, 'stock.recount', aCount(product, { M: 20 })));
  const [returned, mobile, returnedMobile] = [
    await did(sell(product)),
    await did(sell(product, { method: 'mobile' })),
    await did(sell(product, { method: 'mobile' })),
  ];
  for (const { id } of [mobile, returnedMobile]) await did(bookMessage({ claim: id }));
  await did(send(server, admin, 'stock.recount', aCount(product, { M: 15 })));
  await did(send(server, admin, 'stock.deliver', aCount(product, { M: 10 })));
  await did(sell(product));
  for (const sale of [returned, returnedMobile]) await did(undo(sale, true, other));

  const state = async () => [await left(product), await change(), await claimOf(mobile), await claimOf(returnedMobile)];
  const expected = [26, { cash: 0, mtn: 50000 }, 'paid', 'dismissed'];
  expect(await state()).toEqual(expected);
  for (const phones of [
    [other, admin, seller],
    [admin, other, seller],
    [seller, other, admin],
  ]) {
    await restore();
    for (const phone of phones) for (const write of writes) if (write.as === phone) await resend(server, write);
    expect(await state()).toEqual(expected);
  }
});

test('after a restore, cash that was left out of the book stays out, and a refund is an expense only if it was one', async () => {
  const [change, product, id] = [await watchBook(), await server.product(), newId()];
  const restore = await server.backUp();
  const before = await sell(product, { at: minutesAgo(3 * 24 * 60) });
  const [refund, sameDay] = [await undo(before, true), await sell(product, {}, { id })];
  const sameDayRefund = await undo(sameDay, true);
  await restore();
  // As if the book had begun later that day.
  const leftOut = (write) => ({ ...write, result: { ...write.result, booked: false } });
  for (const write of [refund, before, leftOut(sameDay), leftOut(sameDayRefund)]) await resend(server, write);
  const entries = await admin.collection('bookEntries').getFullList({ filter: `source ~ "${id}"` });
  expect([entries, (await change()).cash]).toEqual([[], -25000]);
});
