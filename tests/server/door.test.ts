import { describe, expect, test } from 'vitest';
import { SISTERS } from '@/domain/core/groups';
import { indexList, judge, openDoor, readCode, readScan } from '@/domain/door/door';
import { withChanges } from '@/domain/door/list';
import { doorPath } from '@/domain/door/routes';
import { ACCOUNTS } from '@/domain/money/setup';
import { aClaim, aDraft, anAppeal, book } from '../support/book';
import { serverWithNotices } from '../support/circles';
import { anAdmission, hmacUnder, nameKeeper, reportOf } from '../support/door';
import { atDesk } from '../support/register';
import { anEvent, newId } from '../support/server';

const { server, withPhone, pushesTo, pulled } = await serverWithNotices();
const { admin, superuser } = server;
const PRICE = 5000;
const [north, south, amina] = [
  await server.member({ name: 'North' }),
  await server.member({ name: 'South' }),
  await server.member({ name: 'Amina Nakato' }),
];
await book(server, admin, aDraft({ type: 'opening', account: ACCOUNTS.cash }));

async function anEventWithDoors(values = {}, as = admin) {
  const event = await as.collection('events').create(anEvent({ price: PRICE, guests: 2, ...values }));
  for (const keeper of [north, south]) await nameKeeper(server, event, keeper, { as });
  return event;
}
const all = (name, filter) => superuser.collection(name).getFullList({ filter });
const placeOf = async (event, { id }) => (await all('rsvps', `event = "${event.id}" && userId = "${id}"`))[0];
const cashOf = (event) => all('bookEntries', `source = "events/${event.id}" && reverses = "" && reversedBy = ""`);
const askForList = (event, as = north, cursor = '') =>
  server.call(`${doorPath(event.id, 'list')}?cursor=${cursor}`, { as });
const doorOf = (list) => openDoor(indexList(list), { keeper: north.id, admitted: [], undone: [] });

async function reply(event, member, coming = true) {
  await server.write(member, 'event.reply', { event: event.id, coming });
  return placeOf(event, member);
}

/** Sends a write that must be received. `again` sends it as its phone would after a restore. */
async function send(as, type, payload) {
  const { body } = await server.write(as, type, payload);
  expect(body).toMatchObject({ outcome: 'received' });
  const again = async (changes = {}) =>
    (await server.write(as, type, { ...payload, ...changes }, { id: body.id, earlier: body.result })).body;
  return { ...payload, again };
}
const admit = (as, event, values) => send(as, 'door.admit', anAdmission(event, values));
const undo = (as, { id, event }) => send(as, 'door.undo', { id, event });
const refusalOf = async (as, type, payload) => (await server.write(as, type, payload)).body.refusal;

describe('a doorkeeper', () => {
  test('is told once, and has the list and the right until they are removed', async () => {
    const [event, keeper] = [await anEventWithDoors(), await withPhone(await server.member())];
    expect((await askForList(event, keeper)).status).toBe(403);
    for (const _twice of [1, 2]) await nameKeeper(server, event, keeper);
    expect(await pulled(keeper, 'doorkeepers')).toMatchObject([{ event: event.id }]);
    expect(await pushesTo(keeper)).toMatchObject([{ path: `/door/${event.id}` }]);
    expect((await askForList(event, keeper)).status).toBe(200);

    await nameKeeper(server, event, keeper, { method: 'DELETE' });
    expect((await askForList(event, keeper)).status).toBe(403);
    expect(await refusalOf(keeper, 'door.admit', anAdmission(event))).toMatchObject({ code: 'forbidden' });
  });

  test('gets names and ticket states, and no way to reach anyone', async () => {
    const event = await anEventWithDoors();
    const { code } = await reply(event, amina);
    const { body, text } = await askForList(event);
    expect(body.tickets).toEqual([[amina.id, code, 0, PRICE]]);
    expect(body.people).toContainEqual([amina.id, 'Amina Nakato']);
    expect(text).not.toMatch(/@example|0772123456/);
  });

  test('gets no list once the event is over', async () => {
    const { status, body } = await askForList(await anEventWithDoors({ date: '2020-01-01' }));
    expect([status, body.message]).toEqual([404, 'This event is over.']);
  });

  test('of a circle’s event is in the circle, and its title reaches neither the book nor an outsider', async () => {
    const lead = await server.member();
    await server.appoint(SISTERS, lead);
    await server.admit(SISTERS, lead, north);
    await server.grant(lead, ['events.manage']);
    const event = await anEventWithDoors({ circle: SISTERS, title: 'Secret halaqa' }, lead);
    expect([(await askForList(event)).status, (await askForList(event, south)).status]).toEqual([200, 403]);
    expect((await nameKeeper(server, event, south, { as: lead })).body.message).toContain('not in the circle');
    expect((await nameKeeper(server, event, north)).status).toBe(404);
    expect((await server.call(doorPath(event.id, 'report'), { as: admin })).status).toBe(404);

    const admitted = await admit(north, event, { userId: amina.id, walkIn: true, cash: PRICE });
    expect(await cashOf(event)).toMatchObject([{ purpose: 'At an event’s door' }]);
    expect(await placeOf(event, amina)).toBeUndefined();
    expect(await refusalOf(admin, 'door.undo', admitted)).toMatchObject({ code: 'forbidden' });
  });
});

test('a door trusts a real ticket that is newer than its list, and changes bring the list up to date', async () => {
  const [event, other] = [await anEventWithDoors({ price: 0 }), await server.member()];
  await reply(event, other);
  const old = (await askForList(event)).body;
  const { ticket, code } = await reply(event, amina);
  const hmac = hmacUnder(old.key);
  const scanned = await readScan(ticket, event.id, hmac);
  expect(judge(doorOf(old), scanned)).toMatchObject({ verdict: 'welcome', name: 'Amina Nakato' });
  expect(await readCode(code.toLowerCase(), hmac)).toEqual({ code });

  await reply(event, other, false);
  await admit(south, event, { code });
  const changes = (await askForList(event, north, old.cursor)).body;
  expect([changes.whole, changes.people, changes.admissions.length]).toEqual([false, [], 1]);
  const merged = withChanges(old, changes);
  expect({ ...merged, at: 0 }).toEqual({ ...(await askForList(event)).body, at: 0 });
  expect(judge(doorOf(merged), scanned).verdict).toBe('alreadyIn');
  expect(judge(doorOf(merged), { userId: other.id }).verdict).toBe('cancelled');
  expect((await askForList(event, north, changes.cursor)).body).toMatchObject({ admissions: [], tickets: [] });
});

describe('an admission', () => {
  test('ticks the member and books the cash once, and its undo takes back both', async () => {
    const event = await anEventWithDoors();
    await reply(event, amina);
    const admitted = await admit(north, event, { userId: amina.id, cash: PRICE });
    await send(north, 'door.admit', admitted);
    expect(await placeOf(event, amina)).toMatchObject({ attended: true, due: 0 });
    expect(await cashOf(event)).toMatchObject([{ amount: PRICE, account: ACCOUNTS.cash, userId: amina.id }]);

    expect(await refusalOf(south, 'door.undo', admitted)).toMatchObject({ code: 'forbidden' });
    for (const _twice of [1, 2]) await undo(north, admitted);
    expect(await placeOf(event, amina)).toMatchObject({ attended: false, due: PRICE });
    expect(await cashOf(event)).toEqual([]);
  });

  test('stands though the place was cancelled, and the event is full, cancelled and over', async () => {
    const event = await anEventWithDoors({ capacity: 1 });
    const { code } = await reply(event, amina);
    await reply(event, amina, false);
    await reply(event, south);
    await admin.collection('events').update(event.id, { date: '2020-01-01', cancelled: true });
    await admit(north, event, { code });
    expect(await placeOf(event, amina)).toMatchObject({ attended: true });
  });

  test('brings its cash to the event’s fund after the event was deleted, whatever the phone’s clock says', async () => {
    const fund = (await admin.collection('bookFunds').create(anAppeal())).id;
    const event = await anEventWithDoors({ fund });
    await admit(north, event, { name: 'Early', walkIn: true });
    await admin.collection('events').delete(event.id);
    await admit(north, event, { name: 'Late', walkIn: true, cash: PRICE, fund, at: 1000 });
    expect(await cashOf(event)).toMatchObject([{ amount: PRICE, fund }]);
    expect(await all('admissions', `event = "${event.id}"`)).toMatchObject([{ name: '' }, { name: '' }]);
  });

  test('of guests alone leaves their host unticked', async () => {
    const event = await anEventWithDoors();
    await reply(event, amina);
    await admit(north, event, { userId: amina.id, holder: false, guests: 2 });
    expect(await placeOf(event, amina)).toMatchObject({ attended: false });
    expect(await reportOf(server, event)).toMatchObject({ people: 2, doubles: [] });
  });

  test('of a walk-in, with or without an account, can be removed by an organiser', async () => {
    const [event, fresher] = [await anEventWithDoors(), await atDesk(server, { name: 'No Email' })];
    await admit(north, event, { userId: fresher.id, walkIn: true, cash: PRICE });
    await admit(south, event, { name: ' A  visitor ', walkIn: true, guests: 1, cash: 2 * PRICE });
    expect(await placeOf(event, fresher)).toMatchObject({ attended: true, due: 0 });
    const { walkIns, keepers } = await reportOf(server, event);
    expect(walkIns.map(({ name }) => name)).toEqual(['No Email', 'A visitor']);
    expect(keepers.map(({ name, people, cash }) => [name, people, cash]).sort()).toEqual([
      ['North', 1, PRICE],
      ['South', 2, 2 * PRICE],
    ]);
    for (const { id } of walkIns) await undo(admin, { id, event: event.id });
    expect([await placeOf(event, fresher), await cashOf(event)]).toEqual([undefined, []]);
  });

  test('that is undone leaves the place of a member whose own reply arrived after it', async () => {
    const event = await anEventWithDoors();
    const mistake = await admit(north, event, { userId: amina.id, walkIn: true });
    await send(amina, 'event.reply', { event: event.id, coming: true });
    await undo(north, mistake);
    expect(await placeOf(event, amina)).toMatchObject({ attended: false });
  });

  test('follows an organiser’s tick, given or taken away', async () => {
    const event = await anEventWithDoors({ price: 0 });
    const [{ id }, ticked] = [await reply(event, amina), await reply(event, south)];
    await admit(north, event, { userId: amina.id });
    await admin.collection('rsvps').update(id, { attended: false });
    await admin.collection('rsvps').update(ticked.id, { attended: true });
    const door = doorOf((await askForList(event)).body);
    expect([amina, south].map(({ id }) => judge(door, { userId: id }).verdict)).toEqual(['welcome', 'alreadyIn']);
  });

  test.each([
    [{ cash: -1 }, 'cash'],
    [{ cash: 0.5 }, 'cash'],
    [{ guests: 21 }, 'guests'],
    [{ name: 'x'.repeat(101) }, 'name'],
    [{ holder: false }, 'holder'],
    [{ id: 'short' }, 'id'],
  ])('with %o is refused by its field', async (values, field) => {
    const { fields } = await refusalOf(north, 'door.admit', anAdmission(await anEventWithDoors(), values));
    expect(Object.keys(fields)).toEqual([field]);
  });
});

test('a ticket that is used and paid for at two doors counts once, and organisers are told', async () => {
  const [event, organiser] = [await anEventWithDoors(), await server.member()];
  await server.grant(organiser, ['events.manage']);
  await withPhone(organiser);
  const { code } = await reply(event, amina);
  await admit(north, event, { userId: amina.id, cash: PRICE });
  expect((await reportOf(server, event)).doubles).toEqual([]);
  const second = await admit(south, event, { code, cash: PRICE });
  expect(await reportOf(server, event)).toMatchObject({
    people: 1,
    cash: 2 * PRICE,
    doubles: [{ name: 'Amina Nakato', usedTwice: true, overpaid: PRICE }],
  });
  expect(await pushesTo(organiser)).toMatchObject([{ path: `/admin/doors/${event.id}` }]);

  await undo(organiser, second);
  expect(await reportOf(server, event)).toMatchObject({ people: 1, cash: PRICE, doubles: [] });
  expect(await placeOf(event, amina)).toMatchObject({ attended: true, due: 0 });
});

test('cash from someone whose mobile money reached the book meanwhile is reported as paid twice', async () => {
  const event = await anEventWithDoors();
  await reply(event, amina);
  const source = `events/${event.id}`;
  const { body } = await server.write(amina, 'claim.make', aClaim({ amount: PRICE, source }));
  await book(server, admin, aDraft({ amount: PRICE, userId: amina.id, claim: body.id }));
  await admit(north, event, { userId: amina.id, cash: PRICE });
  expect((await reportOf(server, event)).doubles).toMatchObject([{ usedTwice: false, overpaid: PRICE }]);
});

test('after a restore, phones in the worst order bring back the same attendance and cash', async () => {
  const event = await admin.collection('events').create(anEvent({ price: PRICE, guests: 1 }));
  const restore = await server.backUp();
  await nameKeeper(server, event, north);
  const replied = await send(amina, 'event.reply', { event: event.id, coming: true, guests: 1 });
  const admitted = await admit(north, event, { code: (await placeOf(event, amina)).code, cash: PRICE });
  const mistake = await admit(north, event, { name: 'Mistake', walkIn: true, cash: PRICE });
  const removed = await undo(admin, mistake);
  const outcome = async () => {
    const entries = await all('bookEntries', `source = "events/${event.id}"`);
    const { attended, due, code } = await placeOf(event, amina);
    const { people, cash } = await reportOf(server, event);
    return { attended, due, code, people, cash, entries: entries.map((one) => one.id + one.userId).sort() };
  };
  const before = await outcome();
  expect(before).toMatchObject({ attended: true, due: PRICE, people: 1, cash: PRICE });

  await restore();
  for (const write of [removed, admitted, replied]) expect(await write.again()).toMatchObject({ outcome: 'received' });
  // The phone has dropped the name by now.
  await mistake.again({ name: '' });
  expect(await outcome()).toEqual(before);
  // The duty is still lost, and an old signature covers no other admission.
  const { result } = await admitted.again();
  const forged = await server.write(north, 'door.admit', { ...admitted, id: newId() }, { earlier: result });
  expect(forged.body.refusal.code).toBe('forbidden');
});

test('with the rate limits on, a plain member’s door sends more than an account otherwise may', async () => {
  const event = await anEventWithDoors();
  await server.stop();
  await server.start({ RATE_LIMITS: 'true' });
  const used = async () =>
    Number((await server.sql(`SELECT bytes FROM _jamaa_receipt_totals WHERE owner = '${north.id}'`)).rows[0][0]);
  const [before, count] = [await used(), 610];
  for (let sent = 0; sent < count; sent++) await admit(north, event, { walkIn: true });
  // A door of 2,000 fits several times in an account's first 4 MB of receipts.
  expect((((await used()) - before) / count) * 2000).toBeLessThan(1_000_000);
}, 120_000);
