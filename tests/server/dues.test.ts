import { expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { DUES_ROUTE, ownDues } from '@/domain/money/dues';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { aPhone, atDesk } from '../support/register';
import { newId } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const treasurer = await server.member({ name: 'Treasurer' });
await server.grant(treasurer, ['money.manage']);
const waivers = treasurer.collection('duesWaivers');
const daysOn = (days) => addDays(new Date().toISOString(), days);

const aSemester = (values = {}) =>
  treasurer
    .collection('duesSemesters')
    .create({ name: newId(), firstDay: daysOn(-30), lastDay: daysOn(60), amount: 10_000, ...values });

async function write(type, payload) {
  const { body } = await server.write(treasurer, type, payload);
  expect(body).toMatchObject({ outcome: 'received' });
  return payload;
}
const pay = (who, semester, amount, fund = FUNDS.dues) =>
  write('book.enter', {
    id: newId(),
    day: daysOn(-1),
    type: 'in',
    account: ACCOUNTS.cash,
    ...{ fund, amount, userId: who.id, semester: semester.id },
  });
const ask = (query) => server.call(`${DUES_ROUTE}?${new URLSearchParams(query)}`, { as: treasurer });
const list = async ({ id }, query = {}) => (await ask({ semester: id, perPage: '1000', ...query })).body;
const rowOf = async (who, semester) => (await list(semester)).items.find(({ id }) => id === who.id);
const pulled = async (who, kind) =>
  (await server.pull(who)).changes.filter((one) => one.kind === kind && one.data).map(({ data }) => data);

test('part payments add up, a reversal comes off, and the member’s phone agrees with the treasurer’s list', async () => {
  const [member, semester, another] = [await server.member(), await aSemester(), await aSemester()];
  async function expectDues(state, paid) {
    expect(await rowOf(member, semester)).toMatchObject({ state, paid });
    const own = ownDues(semester, await pulled(member, 'bookReceipts'), await pulled(member, 'duesWaivers'));
    expect(own).toMatchObject({ state, paid });
  }
  await pay(member, another, 10_000);
  await pay(member, semester, 10_000, FUNDS.zakat);
  await expectDues('unpaid', 0);
  await pay(member, semester, 4000);
  await expectDues('part', 4000);
  const rest = await pay(member, semester, 6000);
  await expectDues('paid', 10_000);
  await waivers.create({ userId: member.id, semester: semester.id });
  await expectDues('paid', 10_000);
  await write('book.reverse', { id: newId(), entry: rest.id, reason: 'Wrong member' });
  await expectDues('waived', 4000);
  await waivers.delete((await rowOf(member, semester)).waiver);
  await expectDues('part', 4000);
});

test('“I have paid” pays nothing', async () => {
  const [member, semester] = [await server.member(), await aSemester()];
  const claim = { fund: FUNDS.dues, semester: semester.id, amount: 10_000, phone: aPhone() };
  const { body } = await server.write(member, 'claim.make', { ...claim, paidAt: new Date().toISOString() });
  expect(body.outcome).toBe('received');
  expect(await rowOf(member, semester)).toMatchObject({ state: 'unpaid', paid: 0 });
});

test('a waiver is for one semester, is made once, and is kept from other members and the record’s other readers', async () => {
  const [member, other] = [await server.member(), await server.member()];
  const [semester, another] = [await aSemester(), await aSemester()];
  await server.grant(other, ['record.read']);
  const recorded = async () => (await other.collection('audit').getList()).totalItems;
  const before = await recorded();
  const waiver = { userId: member.id, semester: semester.id };
  const { id } = await waivers.create(waiver);
  expect(await refusal(waivers.create(waiver))).toEqual({ userId: 'Their dues for that semester are waived already.' });
  expect(await rowOf(member, another)).toMatchObject({ state: 'unpaid', waiver: '' });
  expect(await pulled(member, 'duesWaivers')).toHaveLength(1);
  expect(await pulled(other, 'duesWaivers')).toEqual([]);
  await waivers.delete(id);
  expect(await pulled(member, 'duesWaivers')).toEqual([]);
  expect(await recorded()).toBe(before);
});

test('the list is searched, filtered and paged by name, with people who have no email, and counts everyone', async () => {
  const semester = await aSemester();
  const phone = aPhone();
  const zaid = await atDesk(server, { name: 'Zaid Ssé’kandi', phone });
  const bilal = await atDesk(server, { name: 'bilal Ssekandi', phone: aPhone() });
  const musa = await server.member({ name: 'Musa Ssekandi', email: 'hidden@example.org' });
  await pay(zaid, semester, 12_000);
  await pay(bilal, semester, 500);
  await waivers.create({ userId: musa.id, semester: semester.id });
  const ids = async (query) => (await list(semester, query)).items.map(({ id }) => id);

  expect(await ids({ q: 'SSEKANDI' })).toEqual([bilal.id, musa.id, zaid.id]);
  expect(await ids({ q: 'ssekandi za' })).toEqual([zaid.id]);
  expect(await ids({ q: `+256${phone.slice(1)}` })).toEqual([zaid.id]);
  expect(await ids({ q: 'ssekandi', state: 'part' })).toEqual([bilal.id]);
  expect(await ids({ state: 'waived' })).toEqual([musa.id]);
  for (const q of ['hidden', '"%_\\ {:state}']) expect(await ids({ q })).toEqual([]);

  const everyone = (await server.admin.collection('members').getList()).totalItems;
  expect(await list(semester, { q: 'ssekandi', perPage: '2', page: '9' })).toMatchObject({
    items: [{ id: zaid.id, phone }],
    ...{ page: 2, pages: 2, total: 3, collected: 12_500 },
    counts: { paid: 1, part: 1, waived: 1, unpaid: everyone - 3 },
  });
});

test('alumni, and people who were added after a semester, are listed only if they paid', async () => {
  const [past, present] = [await aSemester({ lastDay: daysOn(-5) }), await aSemester()];
  const year = Number(present.firstDay.slice(0, 4));
  const alumnus = await atDesk(server, { phone: aPhone(), finishingYear: String(year - 1) });
  const finalist = await atDesk(server, { phone: aPhone(), finishingYear: String(year) });
  expect(await rowOf(finalist, present)).toMatchObject({ state: 'unpaid' });
  for (const [who, semester] of [
    [alumnus, present],
    [finalist, past],
  ]) {
    expect(await rowOf(who, semester)).toBeUndefined();
    await pay(who, semester, 1000);
    expect(await rowOf(who, semester)).toMatchObject({ state: 'part' });
  }
});

test('a semester or a state that does not exist is refused by name', async () => {
  const { id } = await aSemester();
  expect((await ask({})).status).toBe(404);
  expect((await ask({ semester: newId() })).body.message).toBe('The book has no such semester.');
  expect((await ask({ semester: id, state: 'late' })).body.message).toContain('paid, part, unpaid, waived');
});
