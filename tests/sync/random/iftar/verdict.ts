import { expect } from 'vitest';
import { countsOf } from '../../../../src/domain/door/door';
import { totalsOf } from '../../../../src/domain/money/totals';
import { reportOf } from '../../../support/door';
import { stockOf } from '../../../support/stock';
import { doorOf, fetchList } from './doors';
import { match, unpasted } from './mobile-money';
import { doubleOf, modelOf } from './model';
import { catchUp, deedsOf, PRICE } from './world';

/** What happened at a door or the stall, and mobile money, is never refused. */
const MAY_BE_REFUSED = {
  'event.reply': /ticked as there/,
  'order.place': /left|sold out|You cancelled/,
  'order.cancel': /already delivered/,
  // One that was still waiting at a restore has no signed answer, so it can come before its order or its payment is back.
  'order.settle': /recorded already|does not have that order|no refund due/,
};
const MAY_BE_REFUSED_AGAIN = { ...MAY_BE_REFUSED, 'order.settle': /recorded already/ };

const byName = (a, b) => a.name.localeCompare(b.name);
const onPhone = (read, message) => expect.poll(read, { message, timeout: 20_000, interval: 200 });

async function judgeAttendance(world, { people, heads, cashAt }) {
  const places = await world.server.superuser.collection('rsvps').getFullList();
  const doubles = [];
  for (const person of people) {
    const { name, id, entered, paid } = person;
    const place = places.find(({ userId }) => userId === id);
    expect(place?.attended ?? false, `whether ${name} came`).toBe(entered > 0);
    // A place that a door made has the guests of whichever admission arrived first.
    const admitted = deedsOf(world, 'door.admit').filter((one) => one.person?.name === name);
    const guests = person.guests === undefined && entered ? admitted.map((one) => one.payload.guests) : [person.guests];
    expect(guests, `the guests of ${name}, or undefined for no place`).toContain(place?.guests);
    const due = paid.reduce((left, amount) => left - amount, PRICE * (1 + place?.guests));
    if (place) expect(place.due, `what ${name} has to pay`).toBe(Math.max(0, due));
    doubles.push(...doubleOf(person, place?.guests ?? 0));
  }
  const report = await reportOf(world.server, world.event);
  expect({
    heads: report.people,
    cashAt: world.doors.map(({ member }) => report.keepers.find(({ id }) => id === member.id).cash),
    doubles: report.doubles.map(({ name, usedTwice, overpaid }) => ({ name, usedTwice, overpaid })).sort(byName),
  }).toEqual({ heads, cashAt, doubles: doubles.sort(byName) });
  for (const [index, door] of world.doors.entries()) {
    await fetchList(world, door);
    expect(countsOf(await doorOf(door)), door.name).toMatchObject({ people: heads, cash: cashAt[index] });
  }
  for (const { usedTwice, overpaid } of doubles) {
    world.count('tickets used twice', Number(usedTwice));
    world.count('tickets paid twice', Number(overpaid > 0));
  }
}

async function judgeBook({ server, treasurer, count }, { payments, balances }) {
  const entries = await server.superuser
    .collection('bookEntries')
    .getFullList({ filter: 'type = "in" && reverses = ""' });
  const line = (...words) => words.join(' ');
  expect(
    entries.map((one) => line(one.source, one.account, one.amount, one.userId, Boolean(one.reversedBy))).sort(),
    'each payment once, with its payer and whether it went back',
  ).toEqual(payments.map((one) => line(one.source, one.account, one.amount, one.payer, Boolean(one.backFrom))).sort());
  async function shown() {
    const lines = (await treasurer.phone.list('bookMonths')).flatMap((month) => month.lines);
    const funds = await treasurer.phone.list('bookFunds');
    const of = (id) => funds.find((fund) => fund.id === id)?.balance ?? totalsOf(lines, 'account', id).balance;
    return Object.fromEntries(Object.keys(balances).map((id) => [id, of(id)]));
  }
  await onPhone(shown, 'the treasurer’s balances').toEqual(balances);
  for (const { source, account, backFrom } of payments) {
    const paidFor = source.split('/')[0];
    count(`${paidFor} paid by ${account.includes('cash') ? 'cash' : 'mobile money'}`);
    if (backFrom) count(`${paidFor} paid back`);
  }
}

/** Waits for the phones, has the treasurer match what is left, judges the server and the phones, and returns all writes. */
export async function judge(world) {
  const { server, users, deeds } = world;
  for (const user of users) await catchUp(world, user);
  await match(world, unpasted(world));
  await catchUp(world, world.treasurer);

  const writes = (await Promise.all(users.map(({ phone }) => phone.outbox()))).flat();
  for (const deed of deeds) {
    const { state, refusal, recovered } = writes.find(({ id }) => id === deed.id) ?? {};
    deed.state = state;
    if (!deed.withdrawn) expect(state, `what became of ${deed.type}`).toBeDefined();
    const reasons = (recovered ? MAY_BE_REFUSED_AGAIN : MAY_BE_REFUSED)[deed.type] ?? /^$/;
    if (refusal) expect(refusal.message, `why ${deed.type} was refused`).toMatch(reasons);
    world.count(`${deed.type} ${state ?? 'withdrawn'}`);
  }
  for (const { type, recovered } of writes) if (recovered) world.count(`${type} after a restore`);

  const model = modelOf(world);
  await judgeAttendance(world, model);
  expect(await stockOf(server, world.product), 'the stock').toEqual(model.stock);
  for (const { name, phone } of users) {
    await phone.wake();
    await onPhone(async () => (await phone.list('products'))[0].stock, `the stock for ${name}`).toEqual(model.stock);
  }
  await judgeBook(world, model);
  return writes;
}
