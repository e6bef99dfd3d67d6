import { describe, expect, test } from 'vitest';
import { messageEntryId } from '@/domain/money/entry';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { totalsOf } from '@/domain/money/totals';
import { aDraft, anAppeal, anExpense, book } from '../support/book';
import { newId, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { superuser } = server;
const [treasurer, amir, member] = [
  await server.member(),
  await server.member({ name: 'Yusuf' }),
  await server.member(),
];
await server.grant(treasurer, ['money.manage', 'money.confirm']);
await server.grant(amir, ['money.confirm']);

const send = async (type, payload, as = treasurer, options = {}) =>
  (await server.write(as, type, payload, options)).body;
const enter = (draft) => book(server, treasurer, draft);
const entry = (id) => treasurer.collection('bookEntries').getOne(id);
const newAppeal = async () => (await treasurer.collection('bookFunds').create(anAppeal({ name: newId() }))).id;
const newAccount = async (type) => (await treasurer.collection('bookAccounts').create({ name: newId(), type })).id;
async function balanceOf(of, id) {
  const lines = (await treasurer.collection('bookMonths').getFullList()).flatMap((month) => month.lines);
  return totalsOf(lines, of, id).balance;
}

test('each type of entry moves the balances, and members see the fund’s totals', async () => {
  const [account, fund] = [await newAccount('bank'), await newAppeal()];
  await enter(aDraft({ type: 'opening', account, fund, amount: 100000, day: '2026-02-01' }));
  await enter(aDraft({ account, fund, amount: 30000 }));
  await enter(anExpense({ account, fund, amount: 7000 }));
  await enter(aDraft({ type: 'transfer', account, toAccount: ACCOUNTS.cash, amount: 500 }));
  await enter(aDraft({ type: 'allocation', fund, toFund: FUNDS.general, amount: 20 }));
  expect([await balanceOf('account', account), await balanceOf('fund', fund)]).toEqual([122500, 122980]);
  expect(await member.collection('bookFunds').getOne(fund)).toMatchObject({
    moneyIn: 30000,
    moneyOut: 7000,
    balance: 122980,
    since: '2026-02-01',
  });
});

test.for([
  ['amount', { amount: 0 }],
  ['amount', { amount: -500 }],
  ['amount', { amount: 10.5 }],
  ['amount', { amount: '500' }],
  ['amount', { amount: 100_000_001 }],
  ['day', { day: '2026-02-30' }],
  ['day', { day: '2099-01-01' }],
  ['type', { type: 'constructor' }],
  ['account', { account: 'nosuchaccount00' }],
  ['fund', { fund: '' }],
  ['party', { type: 'out', purpose: 'Bread' }],
  ['purpose', { type: 'out', party: 'The bakery' }],
  ['toAccount', { type: 'transfer', toAccount: ACCOUNTS.mtn }],
  ['fund', { type: 'allocation', fund: FUNDS.zakat, toFund: FUNDS.general }],
  ['toFund', { type: 'allocation', toFund: FUNDS.zakat }],
  ['semester', { fund: FUNDS.dues, userId: member.id }],
  ['fee', { fee: -1 }],
])('the %s is refused in %j, and nothing is booked', async ([field, values]) => {
  const draft = aDraft(values);
  expect(Object.keys((await send('book.enter', draft)).refusal.fields)).toEqual([field]);
  await expect(entry(draft.id)).rejects.toMatchObject({ status: 404 });
});

describe('entries are only ever added', async () => {
  const id = await enter(aDraft());
  const entries = superuser.collection('bookEntries');
  test.for([
    ['an edit in the dashboard', () => entries.update(id, { amount: 1 })],
    ['a deletion in the dashboard', () => entries.delete(id)],
    ['a new record in the dashboard', () => entries.create(aDraft())],
    ['the dashboard’s Truncate', () => superuser.collections.truncate('bookEntries')],
    ['deleting the collection', () => superuser.collections.delete('bookEntries')],
    ['UPDATE in the SQL console', () => server.sql(`UPDATE bookEntries SET amount = 1 WHERE id = '${id}'`)],
    ['DELETE in the SQL console', () => server.sql(`DELETE FROM bookEntries WHERE id = '${id}'`)],
    ['deleting its account', () => superuser.collection('bookAccounts').delete(ACCOUNTS.mtn)],
    ['editing its month’s sums', () => superuser.collection('bookMonths').update('month2026030000', { lines: [] })],
  ])('so %s is refused', async ([, attempt]) => {
    await expect(attempt()).rejects.toMatchObject({ status: 400 });
    expect((await entry(id)).amount).toBe(10000);
  });
});

test('a form cannot set a fund’s totals, or make zakat into another fund', async () => {
  const funds = treasurer.collection('bookFunds');
  expect((await funds.update(await newAppeal(), { moneyIn: 5 })).moneyIn).toBe(0);
  expect(await refusal(funds.update(FUNDS.zakat, { type: 'general' }))).toHaveProperty('type');
  expect(await refusal(funds.update(FUNDS.zakat, { name: 'Picnic' }))).toHaveProperty('name');
});

describe('a mobile money message', () => {
  test('is one entry however often it comes, and its fee and tax are expenses that zakat does not pay', async () => {
    const [account, id] = [await newAccount('mtn'), messageEntryId('mtn', '31234567890')];
    const draft = anExpense({ id, message: id, account, fund: FUNDS.zakat, fee: 500, tax: 50 });
    const zakat = await balanceOf('fund', FUNDS.zakat);
    const answers = [await send('book.enter', draft), await send('book.enter', draft, server.admin)];
    expect(answers.map(({ result }) => result.already)).toEqual([false, true]);
    expect(await balanceOf('account', account)).toBe(-10550);
    expect(await balanceOf('fund', FUNDS.zakat)).toBe(zakat - 10000);
  });

  test('is refused if the book has its ID with another amount', async () => {
    const id = await enter(aDraft());
    expect((await send('book.enter', aDraft({ id, amount: 9000 }))).refusal.fields.amount).toMatch(/10,000/);
  });
});

describe('a reversal', () => {
  test('needs a reason, and happens once though two officers send it', async () => {
    const fund = await newAppeal();
    const id = await enter(aDraft({ fund }));
    const reverse = (reason, as) => send('book.reverse', { id: newId(), entry: id, reason }, as);
    expect((await reverse(' ')).refusal.fields).toHaveProperty('reason');
    expect((await reverse('Typed twice')).result.already).toBe(false);
    expect((await reverse('A double', server.admin)).result.already).toBe(true);
    expect(await member.collection('bookFunds').getOne(fund)).toMatchObject({ moneyIn: 0, balance: 0 });
    expect((await entry((await entry(id)).reversedBy)).purpose).toBe('Typed twice');
  });

  test('goes with its correction or not at all, and the correction keeps the photo', async () => {
    const fund = await newAppeal();
    const wrong = anExpense({ fund });
    await send('book.enter', wrong, treasurer, { files: { photo: picture() } });
    const correct = (instead) => send('book.reverse', { id: newId(), entry: wrong.id, reason: 'Misread', instead });
    expect((await correct(anExpense({ fund, amount: 0 }))).outcome).toBe('refused');
    expect(await balanceOf('fund', fund)).toBe(-10000);

    const right = anExpense({ fund, amount: 1000 });
    await correct(right);
    expect((await correct(anExpense({ fund, amount: 2000 }))).refusal.code).toBe('changed');
    expect(await balanceOf('fund', fund)).toBe(-1000);
    const { photo, awaits } = await entry(right.id);
    const address = `/api/files/bookEntries/${right.id}/${photo}?token=`;
    const statusFor = async (as) => (await server.call(address + (await as.files.getToken()))).status;
    expect([awaits, await statusFor(amir), await statusFor(member)]).toEqual([true, 200, 404]);
  });
});

describe('a second officer', () => {
  test.for([
    ['an expense', anExpense(), true],
    ['counted cash', aDraft({ account: ACCOUNTS.cash }), true],
    ['cash with a receipt', aDraft({ account: ACCOUNTS.cash, userId: member.id }), false],
    ['cash from an id that names nobody', aDraft({ account: ACCOUNTS.cash, userId: 'nobodyatall0000' }), true],
    ['a gift by mobile money', aDraft(), false],
  ])('is awaited or not for %s', async ([, draft, awaits]) => {
    expect((await entry(await enter(draft))).awaits).toBe(awaits);
  });

  test('is never the one who entered it', async () => {
    const id = await enter(anExpense());
    expect((await send('book.confirm', { entry: id })).refusal.message).toMatch(/another officer/);
    await send('book.confirm', { entry: id }, amir);
    await send('book.confirm', { entry: id }, server.admin);
    expect(await entry(id)).toMatchObject({ awaits: false, confirmedBy: amir.id, confirmedByName: 'Yusuf' });
  });
});

test('a closed month takes no more, and a mistake in it is reversed in the first open one', async () => {
  const old = aDraft({ day: '2025-06-30' });
  await enter(old);
  expect((await send('book.close', { month: '2099-01' })).refusal.message).toMatch(/not over/);
  await send('book.close', { month: '2025-06' });
  for (const day of ['2025-06-30', '2024-01-01'])
    expect((await send('book.enter', aDraft({ day }))).refusal.fields.day).toMatch(/closed up to the end of June 2025/);
  expect((await send('book.enter', old)).result.already).toBe(true);
  const id = newId();
  await send('book.reverse', { id, entry: old.id, reason: 'Not ours' });
  expect((await entry(id)).day).toBe('2025-07-01');
});
