import { describe, expect, test } from 'vitest';
import { aClaim, aDraft, anExpense, aSemester, book } from '../support/book';
import { atDesk } from '../support/register';
import { newId } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { superuser } = server;
const [treasurer, other] = [await server.member(), await server.member()];
await server.grant(treasurer, ['money.manage']);

const send = async (as, type, payload, options = {}) => (await server.write(as, type, payload, options)).body;
const enter = (draft) => book(server, treasurer, draft);
const entry = (id) => treasurer.collection('bookEntries').getOne(id);
const pulled = async (as, kind) => (await server.pull(as)).changes.filter((change) => change.kind === kind);
const moneyIn = async () => (await other.collection('bookFunds').getOne(aDraft().fund)).moneyIn;

describe('a claim', () => {
  test('is no money, and is paid only while an entry answers it', async () => {
    const [payer, before] = [await server.member(), await moneyIn()];
    const claim = (await send(payer, 'claim.make', aClaim())).id;
    const state = async () => (await payer.collection('bookClaims').getOne(claim)).state;
    expect([await state(), await moneyIn(), await pulled(payer, 'bookReceipts')]).toEqual(['open', before, []]);

    const id = await enter(aDraft({ userId: payer.id, claim }));
    expect(await state()).toBe('paid');
    expect((await send(payer, 'claim.withdraw', { claim })).refusal.code).toBe('paid');
    expect((await entry(await enter(aDraft({ userId: payer.id, claim })))).claim).toBe('');

    await send(treasurer, 'book.reverse', { id: newId(), entry: id, reason: 'Another’s payment' });
    expect(await state()).toBe('open');
    expect((await payer.collection('bookReceipts').getOne(id)).reversed).toBe(true);
  });

  test('cannot be taken back by someone else', async () => {
    const payer = await server.member();
    const claim = (await send(payer, 'claim.make', aClaim())).id;
    await send(other, 'claim.withdraw', { claim });
    expect((await payer.collection('bookClaims').getOne(claim)).state).toBe('open');
  });

  test('is refused while twenty wait', async () => {
    const payer = await server.member();
    for (let count = 0; count < 20; count++) await send(payer, 'claim.make', aClaim());
    expect((await send(payer, 'claim.make', aClaim())).refusal.code).toBe('limit');
  });
});

test('a payer who is named later gets the receipt, and is not replaced by a second naming', async () => {
  const [payer, id] = [await server.member(), await enter(aDraft())];
  await send(treasurer, 'book.name', { entry: id, userId: payer.id });
  expect((await send(treasurer, 'book.name', { entry: id, userId: other.id })).refusal.code).toBe('changed');
  expect((await payer.collection('bookReceipts').getOne(id)).number).toMatch(/^\d{7}$/);
});

describe('who gave what', async () => {
  const payer = await server.member({ name: 'Zainab Nalubega', phone: '0701555666' });
  const claim = (await send(payer, 'claim.make', aClaim({ amount: 43210 }))).id;
  const id = await enter(aDraft({ userId: payer.id, amount: 43210, claim }));
  await send(treasurer, 'book.reverse', { id: newId(), entry: id, reason: 'Zainab paid twice' });
  const secretary = await server.member();
  await server.grant(secretary, ['members.manage', 'record.read', 'money.confirm']);

  test('reaches the phones of the payer and the treasurer alone', async () => {
    const holds = async (as) => JSON.stringify(await server.pull(as)).includes(claim);
    expect(await Promise.all([payer, treasurer, other, secretary].map(holds))).toEqual([true, true, false, false]);
  });

  test.for(['bookEntries', 'bookReceipts', 'bookClaims', 'duesWaivers'])(
    'cannot be found by filtering the members through %s',
    async (name) => {
      const found = (test) => secretary.collection('users').getFullList({ filter: `${name}_via_userId.id ${test}` });
      expect(await found('?!= ""')).toEqual([]);
      await expect(found('= ""')).rejects.toMatchObject({ status: 400 });
    },
  );

  test('is not in the audit log', async () => {
    const log = JSON.stringify(await secretary.collection('audit').getFullList({ filter: 'topic = "money"' }));
    expect(log).toMatch(/Reversed an entry/);
    expect(log).not.toMatch(/Zainab/);
  });

  test('is in the payer’s own download', async () => {
    const { body } = await server.call('/api/jamaa/account', { as: payer });
    expect(JSON.stringify(body)).toContain((await entry(id)).number);
  });
});

test('a deleted member’s amounts stay without their name, also one that a stale phone books later', async () => {
  const payer = await server.member({ name: 'Hamza Kato', phone: '0755000111' });
  const said = { party: 'HAMZA KATO', phone: '0755000111', purpose: 'From Hamza' };
  await send(payer, 'claim.make', aClaim({ phone: said.phone }));
  const ids = [await enter(aDraft({ ...said, userId: payer.id })), await enter(aDraft(said))];
  await enter(anExpense({ ...said, purpose: 'Transport' }));
  await send(treasurer, 'book.reverse', { id: newId(), entry: ids[0], reason: 'Hamza asked' });
  const before = await moneyIn();

  await superuser.collection('users').delete(payer.id);
  ids.push(await enter(aDraft({ ...said, userId: payer.id, amount: 5 })));
  expect(await moneyIn()).toBe(before + 5);
  for (const id of ids) expect((await entry(id)).party).toBe('Deleted member');
  const everything = [await treasurer.collection('bookEntries').getFullList(), await server.pull(treasurer)];
  expect(JSON.stringify(everything)).not.toMatch(/hamza|755000111/i);
});

describe('a deleted member’s name also goes from', () => {
  const correct = async (wrong, changes) => {
    const instead = { ...wrong, id: newId(), ...changes };
    await send(treasurer, 'book.reverse', { id: newId(), entry: wrong.id, reason: 'Matched', instead });
    return instead;
  };
  const everything = async () =>
    JSON.stringify([await treasurer.collection('bookEntries').getFullList(), await server.pull(treasurer)]);

  test.for(['before', 'after'])('the entries that their payment corrected, %s they went', async (when) => {
    const payer = await server.member({ phone: '0755000222' });
    const first = aDraft({ party: 'YUSUF SSALI', phone: '0701000222', purpose: 'From Yusuf' });
    await enter(first);
    const second = await correct(first, { userId: other.id });
    if (when === 'after') await superuser.collection('users').delete(payer.id);
    const last = await correct(second, { userId: payer.id });
    if (when === 'before') await superuser.collection('users').delete(payer.id);
    expect(await everything()).not.toMatch(/yusuf|701000222/i);
    expect(await entry(last.id)).toMatchObject({ amount: 10000, party: 'Deleted member' });
    expect((await entry(second.id)).userId).toBe(other.id);
  });

  test('what a friend paid from their phone, which stays the friend’s', async () => {
    const [lender, friend] = [await server.member({ phone: '0755000333' }), await server.member({ name: 'Musa' })];
    const claim = (await send(friend, 'claim.make', aClaim())).id;
    const id = await enter(aDraft({ party: 'SARAH NAKATO', phone: '0755000333', userId: friend.id, claim }));
    await superuser.collection('users').delete(lender.id);
    expect(await everything()).not.toMatch(/nakato|755000333/i);
    expect(await entry(id)).toMatchObject({ party: 'Musa', userId: friend.id, claim });
  });
});

test('a merge gives the kept person the waiver and the receipts, also one that a stale phone books later', async () => {
  const kept = await server.member();
  const { id: removed } = await atDesk(server, { phone: '0772999888' });
  const { id: semester } = await treasurer.collection('duesSemesters').create(aSemester());
  await treasurer.collection('duesWaivers').create({ userId: removed, semester });
  await enter(aDraft({ userId: removed }));
  await server.ask('register/merge', { keep: kept.id, remove: removed });
  await enter(aDraft({ userId: removed }));
  expect(await pulled(kept, 'bookReceipts')).toHaveLength(2);
  expect(await pulled(kept, 'duesWaivers')).toHaveLength(1);
});

test('after a restore, a correction that arrives before its entry gives the same book and receipt number', async () => {
  const [payer, restore] = [await server.member(), await server.backUp()];
  const fund = (
    await treasurer.collection('bookFunds').create({ name: 'Iftar', type: 'appeal', target: 9, endsOn: '2099-01-01' })
  ).id;
  const [wrong, right] = [aDraft({ fund, purpose: 'For iftar' }), aDraft({ fund, amount: 700, userId: payer.id })];
  const writes = [
    [treasurer, 'book.enter', wrong],
    [server.admin, 'book.reverse', { id: newId(), entry: wrong.id, reason: 'Misread', instead: right }],
  ];
  const answers = [await send(...writes[0]), await send(...writes[1])];
  const { number } = await entry(right.id);

  await restore();
  for (const index of [1, 0]) {
    const { id, result } = answers[index];
    expect((await send(...writes[index], { id, earlier: result })).outcome).toBe('received');
  }
  expect(await other.collection('bookFunds').getOne(fund)).toMatchObject({ name: 'Iftar', balance: 700 });
  expect(await entry(wrong.id)).toMatchObject({ purpose: 'For iftar', enteredBy: treasurer.id });
  expect((await payer.collection('bookReceipts').getOne(right.id)).number).toBe(number);
});

test('an answer that was altered brings nothing back', async () => {
  const draft = aDraft();
  const { id, result } = await send(treasurer, 'book.enter', draft);
  const forged = { ...result.entries[0], id: newId() };
  await send(server.admin, 'book.enter', draft, { id, earlier: { ...result, entries: [forged] } });
  await expect(entry(forged.id)).rejects.toMatchObject({ status: 404 });
});
