import { beforeAll, describe, expect, test } from 'vitest';
import { SISTERS } from '@/domain/core/groups';
import { countsOf, indexList, judge, openDoor, readScan } from '@/domain/door/door';
import { doorPath } from '@/domain/door/routes';
import { EVENT_ROUTES } from '@/domain/events/routes';
import { ACCOUNTS } from '@/domain/money/setup';
import { aClaim, aDraft, book } from '../support/book';
import { anAdmission, hmacUnder, nameKeeper, reportOf } from '../support/door';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { admin, superuser } = server;
const PRICE = 5000;
const [north, south, amina] = [await server.member(), await server.member(), await server.member()];

async function anEventWithDoors(values = {}, as = admin) {
  const event = await as.collection('events').create(anEvent({ price: PRICE, guests: 2, ...values }));
  for (const keeper of [north, south]) await nameKeeper(server, event, keeper, { as });
  return event;
}
const all = (name, filter) => superuser.collection(name).getFullList({ filter });
const dueAt = async (event) => (await all('rsvps', `event = "${event.id}" && userId = "${amina.id}"`))[0].due;
const owedFor = async ({ id }) =>
  (await admin.send(EVENT_ROUTES.refunds, {})).items.filter(({ event }) => event === id);
const reply = (event, guests = 0, coming = true) =>
  server.write(amina, 'event.reply', { event: event.id, coming, guests });

async function doorOf(event, undone = []) {
  const list = await north.send(doorPath(event.id, 'list'), {});
  return openDoor(indexList(list), { keeper: north.id, admitted: [], undone });
}
async function send(as, type, payload) {
  expect((await server.write(as, type, payload)).body).toMatchObject({ outcome: 'received' });
  return payload;
}
const admit = (as, event, values) => send(as, 'door.admit', anAdmission(event, values));
const undo = (as, { id, event }) => send(as, 'door.undo', { id, event });

test('cash from before the book began still pays for the ticket', async () => {
  const event = await anEventWithDoors();
  await reply(event, 1);
  const admitted = await admit(north, event, { userId: amina.id, cash: PRICE });
  expect((await reportOf(server, event)).unbooked).toBe(PRICE);
  const dueAtDoor = async (undone = []) => judge(await doorOf(event, undone), { userId: amina.id }).due;
  expect([await dueAt(event), await dueAtDoor(), await dueAtDoor([admitted.id])]).toEqual([PRICE, PRICE, 2 * PRICE]);
  await undo(north, admitted);
  expect(await dueAt(event)).toBe(2 * PRICE);
});

describe('once the book has begun', () => {
  beforeAll(() => book(server, admin, aDraft({ type: 'opening', account: ACCOUNTS.cash })));

  test('an outsider who paid at a circle’s door is owed nothing, and outsiders get no counts', async () => {
    const lead = await server.member();
    await server.appoint(SISTERS, lead);
    await server.admit(SISTERS, lead, north);
    await server.grant(lead, ['events.manage']);
    const event = await anEventWithDoors({ circle: SISTERS, title: 'Secret halaqa' }, lead);
    await admit(north, event, { userId: amina.id, walkIn: true, cash: PRICE });
    expect(await owedFor(event)).toEqual([]);
    for (const outsider of [amina, admin]) expect(JSON.stringify(await server.pull(outsider))).not.toContain('Secret');
    expect((await server.call(doorPath(event.id, 'weeks'), { as: admin })).status).toBe(404);
  });

  test('a party that pays at two doors counts once, and is owed its second payment only until that is paid back', async () => {
    const event = await anEventWithDoors();
    await reply(event, 2);
    for (const keeper of [north, south]) await admit(keeper, event, { userId: amina.id, guests: 2, cash: 3 * PRICE });
    expect(await reportOf(server, event)).toMatchObject({ people: 3, doubles: [{ overpaid: 3 * PRICE }] });
    expect(countsOf(await doorOf(event)).people).toBe(3);
    const owed = await owedFor(event);
    expect(owed).toMatchObject([{ amount: 3 * PRICE }]);

    await admin.send(EVENT_ROUTES.refunds, { method: 'POST', body: { ...owed[0], account: ACCOUNTS.cash } });
    expect((await reportOf(server, event)).doubles).toMatchObject([
      { usedTwice: true, overpaid: 0, admissions: [{ paidBack: false }, { paidBack: true }] },
    ]);
  });

  test('a new price reaches the member’s phone and the door, less what was paid', async () => {
    const event = await anEventWithDoors();
    await reply(event, 1);
    await admit(north, event, { userId: amina.id, holder: false, cash: 2000 });
    const { cursor, key } = (await doorOf(event)).list;
    await admin.collection('events').update(event.id, { price: 7000 });
    const { data } = (await server.pull(amina)).changes.find(
      (one) => one.kind === 'rsvps' && one.data.event === event.id,
    );
    expect(data.due).toBe(12000);
    expect(await readScan(data.ticket, event.id, hmacUnder(key))).toMatchObject({ ticket: { due: 12000, guests: 1 } });
    const { tickets } = await north.send(doorPath(event.id, 'list'), { cursor });
    expect(tickets).toEqual([[amina.id, data.code, 1, 12000]]);
  });

  test('a door knows of mobile money that is still looked for, and of money for a place that was given up', async () => {
    const event = await anEventWithDoors();
    const judged = async () => judge(await doorOf(event), { userId: amina.id });
    await reply(event);
    const { body } = await server.write(amina, 'claim.make', aClaim({ amount: PRICE, source: `events/${event.id}` }));
    expect(await judged()).toMatchObject({ verdict: 'notPaid', claimed: PRICE, credit: 0 });
    await book(server, admin, aDraft({ amount: PRICE, userId: amina.id, claim: body.id }));
    expect(await judged()).toMatchObject({ verdict: 'welcome', claimed: 0, credit: 0 });
    await reply(event, 0, false);
    expect(await judged()).toMatchObject({ verdict: 'cancelled', claimed: 0, credit: PRICE });
  });
});

test('a series counts each week’s guests and walk-ins who are not on the register', async () => {
  const event = await anEventWithDoors({ price: 0, repeatUntil: '2099-03-26' });
  const [second] = await all('events', `series = "${event.series}" && date = "2099-03-19"`);
  await nameKeeper(server, second, north);
  await reply(event, 2);
  for (const keeper of [north, south]) await admit(keeper, event, { userId: amina.id, guests: 2 });
  await admit(north, event, { userId: south.id, walkIn: true });
  await admit(north, second, { name: 'Jaaja', walkIn: true, guests: 1 });
  await undo(north, await admit(north, second, { walkIn: true }));
  await admit(north, await anEventWithDoors(), { walkIn: true });
  expect(await admin.send(doorPath(second.id, 'weeks'), {})).toEqual({
    [event.id]: { guests: 2, visitors: 0 },
    [second.id]: { guests: 1, visitors: 1 },
  });
});
