import { describe, expect, test } from 'vitest';
import { findGaps } from '@/domain/money/messages/gaps';
import { writesOf } from '@/domain/money/messages/plan';
import { previewOf } from '@/domain/money/messages/preview';
import { readPaste } from '@/domain/money/messages/read';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { totalsOf } from '@/domain/money/totals';
import { aClaim, aDraft, aSemester, book } from '../support/book';
import { moneyPhone, pasteOf } from '../support/messages';
import { anOrder, newId } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const [kanzu, buyer, shopkeeper, treasurer] = await Promise.all([
  server.product(),
  server.member(),
  server.member(),
  server.member({ phone: '0700000001' }),
]);
await server.setRole(shopkeeper, 'shopkeeper');
await server.grant(treasurer, ['money.manage']);
const orders = shopkeeper.collection('orders');
const PRICE = 54000;
const today = () => new Date().toLocaleDateString('sv', { timeZone: 'Africa/Kampala' });

const place = (paymentMethod = 'cash', as = buyer) => server.order(as, kanzu, { paymentMethod });
const read = ({ id }) => server.admin.collection('orders').getOne(id);
const mark = ({ id }, status, more = {}) => orders.update(id, { status, ...more });
const settle = (order, action, amount, more = {}, options = {}) =>
  server.write(shopkeeper, 'order.settle', { order: order.writeId, action, amount, ...more }, options);
const offer = (on, as = treasurer) => server.write(as, 'shop.mobileMoney', { on });
const all = (name) => treasurer.collection(name).getFullList();
const entriesOf = async ({ writeId }) =>
  (await all('bookEntries')).filter(({ source }) => source === `orders/${writeId}`);
const summary = async () => (await server.call('/api/jamaa/orders/cash', { as: shopkeeper })).body;

/** Returns what tells how much the cash box and MTN have gained since. */
async function watchBook() {
  async function balances() {
    const lines = (await all('bookMonths')).flatMap((month) => month.lines);
    return [ACCOUNTS.cash, ACCOUNTS.mtn].map((id) => totalsOf(lines, 'account', id).balance);
  }
  const start = await balances();
  return async () => (await balances()).map((balance, at) => balance - start[at]);
}

async function claim(order, amount, as = buyer, more = {}) {
  const claimed = aClaim({ amount, source: `orders/${order.writeId}`, paidAt: new Date().toISOString(), ...more });
  return (await server.write(as, 'claim.make', claimed)).body.id;
}

const payByMtn = async (order, amount, as = buyer) =>
  book(server, treasurer, aDraft({ day: today(), amount, userId: as.id, claim: await claim(order, amount, as) }));

describe('before the book begins', () => {
  test('cash is counted and not booked, and stays out of the book whatever becomes of the order', async () => {
    const [undone, returned, mistaken] = [await place(), await place(), await place()];
    await mark(undone, 'Delivered');
    expect(await mark(undone, 'Shipped')).toMatchObject({ payment: 'unpaid', paid: 0 });
    for (const order of [undone, returned, mistaken]) expect((await mark(order, 'Delivered')).payment).toBe('paid');
    expect(await all('bookEntries')).toEqual([]);
    expect((await offer(true)).body.refusal.message).toMatch(/Begin the book/);

    for (const account of [ACCOUNTS.cash, ACCOUNTS.mtn])
      await book(server, treasurer, aDraft({ type: 'opening', account, amount: 500000 }));
    const gained = await watchBook();
    expect((await mark(undone, 'Pending')).payment).toBe('paid');
    await mark(undone, 'Delivered');
    await settle(mistaken, 'undo', PRICE);
    expect(await read(mistaken)).toMatchObject({ status: 'Delivered', payment: 'unpaid' });
    expect(await gained()).toEqual([0, 0]);

    await mark(returned, 'Cancelled');
    await settle(returned, 'refund', PRICE);
    expect(await read(returned)).toMatchObject({ payment: 'refunded', paid: 0 });
    expect(await gained()).toEqual([-PRICE, 0]);
  });
});

describe('cash', () => {
  test('Delivered books it once, however often it is set, undone and set again', async () => {
    const [order, gained] = [await place(), await watchBook()];
    const seen = [];
    for (const status of ['Delivered', 'Delivered', 'Shipped', 'Delivered', 'Cancelled', 'Delivered'])
      seen.push([(await mark(order, status)).payment, (await gained())[0]]);
    const paid = ['paid', PRICE];
    expect(seen).toEqual([paid, paid, ['unpaid', 0], paid, ['refund due', PRICE], paid]);
    const receipts = await buyer
      .collection('bookReceipts')
      .getFullList({ filter: `source = "orders/${order.writeId}"` });
    expect(receipts.map(({ purpose }) => purpose.replace(/\D/g, ''))).toEqual([order.number, order.number]);
  });

  test('what was taken beforehand stays paid, and Delivered takes only the rest', async () => {
    const [order, gained, before] = [await place(), await watchBook(), await summary()];
    const id = newId();
    for (const _ of [1, 2]) expect((await settle(order, 'take', 20000, {}, { id })).status).toBe(200);
    expect((await settle(order, 'take', 20000)).body.refusal.message).toMatch(/UGX 20,000 in cash recorded already/);
    expect(await summary()).toMatchObject({ due: before.due - 20000, collected: before.collected + 20000 });
    await mark(order, 'Delivered');
    expect(await gained()).toEqual([PRICE, 0]);
    expect(await mark(order, 'Pending')).toMatchObject({ payment: 'unpaid', paid: 20000 });
    expect(await gained()).toEqual([20000, 0]);
  });

  test('an order can be delivered with its money owed, and is listed as unpaid until that is taken', async () => {
    const [order, gained, before] = [await place(), await watchBook(), await summary()];
    await mark(order, 'Delivered', { onCredit: true });
    await mark(order, 'Delivered', { note: 'Pays on Friday' });
    const unpaid = async () =>
      (await shopkeeper.send('/api/jamaa/search/orders', { query: { q: order.number, payment: 'unpaid' } })).total;
    expect([await unpaid(), await gained(), await summary()]).toEqual([1, [0, 0], before]);
    expect((await server.call('/api/jamaa/overview', { as: shopkeeper })).body.shopMoney.due).toBe(before.due);
    await settle(order, 'take', PRICE);
    expect([await unpaid(), await gained()]).toEqual([0, [PRICE, 0]]);
  });

  test.each([0, -5, 1.5, PRICE + 1])('%d is refused as an amount', async (amount) => {
    expect(Object.keys((await settle(await place(), 'take', amount)).body.refusal.fields)).toEqual(['amount']);
  });

  test('nobody can set what was paid, in the dashboard either', async () => {
    const order = await place();
    const forged = { paid: PRICE, unbooked: PRICE, payment: 'paid', refunded: 1, '@purse': true };
    const saved = await server.superuser.collection('orders').update(order.id, forged);
    expect(saved).toMatchObject({ paid: 0, unbooked: 0, payment: 'unpaid', refunded: 0 });
  });

  test('the order follows the treasurer’s correction and reversal', async () => {
    const [order, gained] = [await place(), await watchBook()];
    await mark(order, 'Delivered');
    const [entry] = await entriesOf(order);
    const instead = aDraft({ day: today(), account: ACCOUNTS.cash, amount: 50000, userId: buyer.id });
    await server.write(treasurer, 'book.reverse', { id: newId(), entry: entry.id, reason: 'Short', instead });
    expect(await read(order)).toMatchObject({ status: 'Delivered', payment: 'unpaid', paid: 50000 });
    await mark(order, 'Shipped');
    expect(await gained()).toEqual([0, 0]);

    await mark(order, 'Delivered');
    const standing = (await entriesOf(order)).find(({ reversedBy }) => !reversedBy);
    await server.write(treasurer, 'book.reverse', { id: newId(), entry: standing.id, reason: 'Never came' });
    expect(await read(order)).toMatchObject({ payment: 'unpaid', paid: 0 });
  });
});

describe('mobile money', () => {
  test('only the treasurer switches it on, and an order that arrives while it is off stands as a cash order', async () => {
    expect((await place('mobile')).paymentMethod).toBe('cash');
    expect((await offer(true)).body.refusal.message).toMatch(/a number/);
    await treasurer.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0780000001', payee: 'MSA' });
    const secretary = await server.member();
    await server.grant(secretary, ['settings.manage']);
    const edit = secretary.collection('settings').update('associationmain', { mobileMoneyOrders: true });
    await expect(edit).rejects.toThrow(/Only the treasurer/);
    await offer(true);
    expect((await place('mobile')).paymentMethod).toBe('mobile');
  });

  test('parts add up, a claim alone pays nothing, and Delivered takes no cash', async () => {
    const [order, gained] = [await place('mobile'), await watchBook()];
    const first = await payByMtn(order, 30000);
    const id = await claim(order, 24000);
    expect(await mark(order, 'Delivered')).toMatchObject({ payment: 'unpaid', paid: 30000, claimed: 24000 });
    await book(server, treasurer, aDraft({ day: today(), amount: 24000, userId: buyer.id, claim: id }));
    expect(await read(order)).toMatchObject({ payment: 'paid', paid: PRICE, claimed: 0, paidInCash: 0 });
    expect(await gained()).toEqual([0, PRICE]);
    expect((await buyer.collection('bookReceipts').getOne(first)).purpose).toMatch(/^Order \d{3} \d{3}$/);
  });

  test('cash in the end is booked once and closes the claim, which undoing the cash opens again', async () => {
    const [order, gained] = [await place('mobile'), await watchBook()];
    const id = await claim(order, PRICE);
    const state = async () => (await buyer.collection('bookClaims').getOne(id)).state;
    await settle(order, 'take', PRICE);
    await mark(order, 'Delivered');
    expect([await state(), await gained()]).toEqual(['dismissed', [PRICE, 0]]);
    await settle(order, 'undo', PRICE);
    expect([await state(), await gained()]).toEqual(['open', [0, 0]]);
    await server.write(buyer, 'claim.withdraw', { claim: id });
    expect((await read(order)).claimed).toBe(0);
  });

  test('one payment cannot pay for two orders, or for an order and dues', async () => {
    const [order, other] = [await place('mobile'), await server.member()];
    expect((await server.write(other, 'order.place', anOrder(kanzu), { id: order.writeId })).status).toBe(422);
    const { id: semester } = await treasurer.collection('duesSemesters').create(aSemester());
    const id = await claim(order, PRICE, buyer, { fund: FUNDS.dues, semester });
    expect(await buyer.collection('bookClaims').getOne(id)).toMatchObject({ fund: FUNDS.general, semester: '' });
  });
});

describe('refunds', () => {
  test('a paid order that its buyer cancels is owed a refund, and cannot be deleted until that is recorded once', async () => {
    const [order, gained, before] = [await place('mobile'), await watchBook(), await summary()];
    await payByMtn(order, PRICE);
    await expect(server.superuser.collection('orders').delete(order.id)).rejects.toThrow(/was paid for it/);
    await server.write(buyer, 'order.cancel', { order: order.writeId });
    expect((await summary()).refundsDue).toBe(before.refundsDue + PRICE);
    await expect(orders.delete(order.id)).rejects.toThrow(/Record its refund/);
    const statuses = (await Promise.all([1, 2].map(() => settle(order, 'refund', PRICE)))).map(({ status }) => status);
    expect(statuses.sort()).toEqual([200, 422]);
    expect(await read(order)).toMatchObject({ payment: 'refunded', refunded: PRICE });
    // It was handed back in cash, so MTN still has it.
    expect(await gained()).toEqual([-PRICE, PRICE]);
    await orders.delete(order.id);
  });

  test('what was paid too much is given back, and the order stays paid', async () => {
    const [order, gained] = [await place('mobile'), await watchBook()];
    await payByMtn(order, 60000);
    expect((await read(order)).payment).toBe('refund due');
    await settle(order, 'refund', 6000, { from: ACCOUNTS.mtn });
    expect([(await read(order)).payment, await gained()]).toEqual(['paid', [0, PRICE]]);
  });

  test('a deleted member’s paid order stays, as a refund due', async () => {
    const leaver = await server.member({ phone: '0700000002' });
    const [order, gained] = [await place('mobile', leaver), await watchBook()];
    await payByMtn(order, PRICE, leaver);
    await server.superuser.collection('users').delete(leaver.id);
    expect(await read(order)).toMatchObject({ status: 'Cancelled', payment: 'refund due', paid: PRICE });
    expect((await summary()).unlistedRefunds).toBe(PRICE);
    expect((await settle(order, 'refund', PRICE)).body.refusal.code).toBe('gone');
    await server.write(server.admin, 'order.settle', {
      order: order.writeId,
      action: 'refund',
      amount: PRICE,
      from: ACCOUNTS.mtn,
    });
    expect(await gained()).toEqual([0, 0]);
  });

  /** As the treasurer's phone does. `answer` gives the choice for a row that asks. */
  async function paste(messages, answer = undefined) {
    const [entries, months, accounts, claims] = await Promise.all(
      ['bookEntries', 'bookMonths', 'bookAccounts', 'bookClaims'].map(all),
    );
    const state = { today: today(), beganOn: '2026-03-12', closedThrough: '', has: () => true, semesters: [] };
    const open = claims.filter((one) => one.state === 'open');
    const context = {
      book: { ...state, entries, months, accounts },
      claims: open,
      people: [],
      timeZone: 'Africa/Kampala',
      accountOf: ACCOUNTS,
    };
    const preview = (choices) => previewOf(readPaste(pasteOf(messages)), { ...context, choices }).rows;
    const rows = preview({});
    const choices = answer ? Object.fromEntries(rows.map((row) => [row.id, answer(row)])) : {};
    for (const { type, payload } of writesOf(preview(choices)))
      expect((await server.write(treasurer, type, payload)).status).toBe(200);
    return rows.map((row) => row.state);
  }

  test('the message of a refund is no second outflow, whether it is pasted after the shop records it or before', async () => {
    const mtn = async () =>
      totalsOf(
        (await all('bookMonths')).flatMap(({ lines }) => lines),
        'account',
        ACCOUNTS.mtn,
      ).balance;
    const gets = moneyPhone({ mtn: await mtn(), airtel: 0 }, today());
    const gaps = async () =>
      findGaps(ACCOUNTS.mtn, { entries: await all('bookEntries'), months: await all('bookMonths') });
    const gained = await watchBook();
    async function paidAndCancelled(cash, parts) {
      const order = await place('mobile');
      if (cash) await settle(order, 'take', cash);
      for (const amount of parts) {
        await claim(order, amount);
        await paste([gets('fromMtn', { amount })]);
      }
      expect((await mark(order, 'Cancelled')).paid).toBe(PRICE);
      return order;
    }

    // Paid in three parts, and sent back in one.
    const first = await paidAndCancelled(4000, [31000, 19000]);
    await settle(first, 'refund', PRICE, { from: ACCOUNTS.mtn });
    const sent = gets('toMtn', { amount: PRICE, fee: 1000 });
    const itsRefund = ({ entries }) => ({
      entry: entries.find(({ purpose }) => purpose.replace(/\D/g, '') === first.number).id,
    });
    expect(await paste([sent], itsRefund)).toEqual(['maybeRefund']);
    expect(await paste([sent])).toEqual(['booked']);
    expect([await gained(), await gaps()]).toEqual([[4000, -5000], []]);

    const second = await paidAndCancelled(0, [33000, 21000]);
    // The deleted member's refund has the same amount, so the treasurer is asked.
    await paste([gets('toMtn', { amount: PRICE, fee: 1000 })], () => ({ entry: '' }));
    await settle(second, 'refund', PRICE, { from: ACCOUNTS.mtn });
    expect([(await read(second)).payment, await gained(), await gaps()]).toEqual(['refunded', [4000, -6000], []]);

    const toLeaver = gets('toMtn', { amount: PRICE, fee: 0 });
    await paste([toLeaver], ({ entries }) => ({ entry: entries[0].id }));
    expect([await paste([toLeaver]), await gained()]).toEqual([['booked'], [4000, -6000]]);
  });
});

test('after a restore, cash is in the book once, whichever phone comes first', async () => {
  const redelivered = await place();
  const restore = await server.backUp();
  const gained = await watchBook();
  const request = anOrder(kanzu, { paymentMethod: 'mobile' });
  const placed = (await server.write(buyer, 'order.place', request)).body;
  const lost = { writeId: placed.id };
  const taken = [(await settle(lost, 'take', PRICE)).body, (await settle(redelivered, 'take', PRICE)).body];
  await restore();

  await offer(false);
  await mark(redelivered, 'Delivered');
  for (const [at, order] of [lost, redelivered].entries())
    expect((await settle(order, 'take', PRICE, {}, { id: taken[at].id, earlier: taken[at].result })).status).toBe(200);
  await server.write(buyer, 'order.place', request, { id: placed.id, earlier: placed.result });
  const back = await orders.getFirstListItem(`writeId = "${placed.id}"`);
  expect(back).toMatchObject({ payment: 'paid', paymentMethod: 'mobile' });
  const receipt = await buyer.collection('bookReceipts').getOne(taken[0].result.entry);
  expect(receipt).toMatchObject({ amount: PRICE, purpose: expect.stringMatching(/^Order \d/) });
  await mark(back, 'Delivered');
  expect(await gained()).toEqual([2 * PRICE, 0]);
});

test('after a restore, a refund stands even if it is back before its order, its claim and its payment', async () => {
  await offer(true);
  const delivered = await place();
  const restore = await server.backUp();
  const gained = await watchBook();
  const sent = [];
  async function send(as, type, payload) {
    const { status, body } = await server.write(as, type, payload);
    expect(status).toBe(200);
    sent.push(() => server.write(as, type, payload, { id: body.id, earlier: body.result }));
    return body.id;
  }
  const writeId = await send(buyer, 'order.place', anOrder(kanzu, { paymentMethod: 'mobile' }));
  const paidAt = new Date().toISOString();
  const claim = await send(buyer, 'claim.make', aClaim({ amount: PRICE, source: `orders/${writeId}`, paidAt }));
  await send(treasurer, 'book.enter', aDraft({ day: today(), amount: PRICE, userId: buyer.id, claim }));
  await send(buyer, 'order.cancel', { order: writeId });
  await mark(delivered, 'Delivered');
  await mark(delivered, 'Cancelled', { cancelReason: 'Returned' });
  for (const order of [writeId, delivered.writeId])
    await send(shopkeeper, 'order.settle', { order, action: 'refund', amount: PRICE });
  expect(await gained()).toEqual([-PRICE, PRICE]);
  await restore();

  for (const at of [4, 5, 0, 2, 1, 3]) expect((await sent[at]()).status).toBe(200);
  expect(await gained()).toEqual([-PRICE, PRICE]);
  expect(await orders.getFirstListItem(`writeId = "${writeId}"`)).toMatchObject({ paid: 0, claimed: 0 });
  expect((await treasurer.collection('bookClaims').getOne(claim)).state).toBe('dismissed');
  expect((await entriesOf(delivered)).find(({ reversedBy }) => reversedBy).userId).toBe(buyer.id);
});
