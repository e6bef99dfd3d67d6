import jsQR from 'jsqr';
import { generate } from 'lean-qr/nano';
import decodeQR from 'qr/decode.js';
import { describe, expect, test } from 'vitest';
import { addDays } from '@/domain/core/calendar';
import { SISTERS } from '@/domain/core/groups';
import { wallClock } from '@/domain/core/zone';
import { readTicket } from '@/domain/events/ticket';
import { ACCOUNTS, FUNDS } from '@/domain/money/setup';
import { aClaim, aDraft, book } from '../support/book';
import { serverWithNotices } from '../support/circles';
import { anEvent, newId, startServer } from '../support/server';
import { refusal } from '../support/shared-server';

const { server, withPhone, pushesTo, mailTo } = await serverWithNotices();
const { admin, superuser } = server;
const events = admin.collection('events');
const [a, b, c, d] = await Promise.all(['A', 'B', 'C', 'D'].map((name) => server.member({ name })));
await book(server, admin, aDraft({ type: 'opening', account: ACCOUNTS.cash, amount: 100_000 }));

const post = (values) => events.create(anEvent(values));
const queued = (capacity, values = {}) => post({ capacity, waitingList: true, guests: 3, ...values });
const reply = (as, { id }, values = {}) =>
  server.write(as, 'event.reply', { event: id, coming: true, wait: true, ...values });
const leave = (as, event) => reply(as, event, { coming: false });
const why = async (answer) => (await answer).body.refusal?.message;
const rows = (name, { id }, sort, at = server) =>
  at.superuser.collection(name).getFullList({ filter: `event = "${id}"`, expand: 'userId', sort });
const placeOf = ({ id }, event) =>
  superuser.collection('rsvps').getFirstListItem(`event = "${event.id}" && userId = "${id}"`);

async function replyInTurn(event, ...members) {
  for (const member of members) expect((await reply(member, event)).status).toBe(200);
}

/** As `A+1 B | C`: who has a place, then who waits. It also checks the count and the positions that phones get. */
async function stateOf(event, at = server) {
  const [places, line] = [
    await rows('rsvps', event, 'userId.name', at),
    await rows('waitingList', event, 'position', at),
  ];
  expect(line.map(({ position }) => position)).toEqual(line.map((_, index) => index + 1));
  expect(await at.superuser.collection('turnouts').getOne(event.id)).toMatchObject({
    going: places.reduce((sum, { guests }) => sum + 1 + guests, 0),
    waiting: line.length,
  });
  const named = (list) => list.map(({ expand, guests }) => expand.userId.name + (guests ? `+${guests}` : '')).join(' ');
  return `${named(places)} | ${named(line)}`.trim();
}

describe('an end', () => {
  const today = wallClock(Date.now(), 'Africa/Kampala').day;
  const listed = async (query) => (await admin.send('/api/jamaa/events/listed', { query })).items.map(({ id }) => id);

  test('keeps an event that has begun open, listed and in a new phone’s first download', async () => {
    const [title, date] = [newId(), addDays(today, -5)];
    const running = await post({ title, date, endDate: addDays(today, 2) });
    const ended = await post({ title, date, endDate: today, endTime: '00:00' });
    const old = await post({ title, date });
    expect([await why(reply(a, running)), await why(reply(a, ended))]).toEqual([undefined, 'This event has passed.']);
    expect(await listed({ q: title })).toEqual([running.id]);
    expect((await listed({ q: title, when: 'past' })).sort()).toEqual([ended.id, old.id].sort());
    const { changes } = await a.send('/api/jamaa/pull', { query: { since: today } });
    expect(changes.find(({ kind, id }) => kind === 'events' && id === running.id).sort).toBe(
      `${running.endDate} 17:30`,
    );
    expect(changes.map(({ id }) => id)).not.toContain(old.id);
  });

  test('past midnight is each week’s own, and a series is listed once', async () => {
    const title = newId();
    const first = await post({ title, date: '2099-03-02', time: '22:00', endTime: '04:00', repeatUntil: '2099-03-16' });
    const weeks = () => events.getFullList({ filter: `series = "${first.id}"`, sort: 'slot' });
    const ends = async () => (await weeks()).map(({ endDate, endTime }) => `${endDate.slice(5)} ${endTime}`.trim());
    expect(await ends()).toEqual(['03-03 04:00', '03-10 04:00', '03-17 04:00']);
    const [, second, third] = await weeks();
    await events.update(third.id, { date: '2099-03-18' });
    await events.update(second.id, { endDate: '2099-03-11', andLater: true });
    expect(await ends()).toEqual(['03-03 04:00', '03-11 04:00', '03-20 04:00']);
    await events.update(first.id, { endDate: '', endTime: '23:30', andLater: true });
    expect(await ends()).toEqual(['23:30', '23:30', '23:30']);
    expect(await listed({ q: title })).toEqual([first.id]);
    expect(await listed({ series: first.id })).toEqual([first.id, second.id, third.id]);
  });
});

describe('places', () => {
  test('guests take places, and an app that sends none leaves them as they are', async () => {
    const event = await post({ capacity: 4, guests: 2 });
    expect(await why(reply(a, event, { guests: 3 }))).toBe('You can bring at most 2 guests to this event.');
    expect(await why(reply(a, event, { guests: -1 }))).toBe('Guests must be a whole number.');
    await reply(a, event, { guests: 2 });
    await reply(a, event);
    expect(await why(reply(b, event, { guests: 1 }))).toBe('There is room for only 1 of you.');
    await reply(b, event);
    expect(await why(reply(b, event, { guests: 1 }))).toMatch('no room for more guests');
    expect(await stateOf(event)).toBe('A+2 B |');
  });

  test('nobody gets past a party that waits for more places than are free', async () => {
    const event = await queued(3);
    await reply(a, event, { guests: 1 });
    expect((await reply(b, event, { guests: 1 })).body.result.waiting).toBe(true);
    expect(await why(reply(c, event, { wait: null }))).toBe('This event is full.');
    await reply(c, event);
    expect(await why(reply(a, event, { guests: 2 }))).toMatch('no room for more guests');
    expect(await why(reply(b, event, { guests: 2 }))).toMatch('Others are waiting behind you');
    expect(await refusal(admin.collection('rsvps').create({ event: event.id, userId: c.id, waited: true }))).toEqual({
      event: 'The free places are kept for the waiting list.',
    });
    expect(await stateOf(event)).toBe('A+1 | B+1 C');
    await leave(b, event);
    expect(await stateOf(event)).toBe('A+1 C |');
  });

  test.each([
    ['a cancellation', (holder, event) => leave(holder, event), 'B C | D'],
    ['fewer guests', (holder, event) => reply(holder, event, { guests: 0 }), 'B Z | C D'],
    [
      'a removal',
      async (holder, event) => admin.collection('rsvps').delete((await placeOf(holder, event)).id),
      'B C | D',
    ],
    ['a deleted member', ({ id }) => server.ask(`members/${id}`, undefined, 'DELETE'), 'B C | D'],
    ['more places', (_holder, { id }) => events.update(id, { capacity: 4 }), 'B C Z+1 | D'],
    ['no limit', (_holder, { id }) => events.update(id, { capacity: 0 }), 'B C D Z+1 |'],
  ])('%s fills places in order', async (_how, free, state) => {
    const [holder, event] = [await server.member({ name: 'Z' }), await queued(2)];
    await reply(holder, event, { guests: 1 });
    await replyInTurn(event, b, c, d);
    await free(holder, event);
    expect(await stateOf(event)).toBe(state);
  });

  test('replies that race with cancellations never overfill it, or pass those who waited', async () => {
    const event = await queued(2);
    await replyInTurn(event, a, b, c, d);
    const late = await Promise.all(Array.from({ length: 6 }, () => server.member({ name: 'L' })));
    await Promise.all([...late.map((as) => reply(as, event)), leave(a, event), leave(b, event)]);
    expect(await stateOf(event)).toBe('C D | L L L L L L');
  });

  test('a cancelled event gives out no place until it is back on', async () => {
    const event = await queued(1);
    await replyInTurn(event, a, b);
    await events.update(event.id, { cancelled: true });
    await leave(a, event);
    expect(await stateOf(event)).toBe('| B');
    await events.update(event.id, { cancelled: false });
    expect(await stateOf(event)).toBe('B |');
  });

  test('a merge frees a double place, keeps the earlier turn, and renames the ticket', async () => {
    const [kept, removed] = [await server.member({ name: 'K' }), await server.member({ name: 'R' })];
    const [both, waiting, theirs] = [await queued(2), await queued(1), await post({})];
    await replyInTurn(both, kept, removed, a);
    await replyInTurn(waiting, a, removed, b, kept);
    await reply(removed, theirs);
    const { code } = await placeOf(removed, theirs);
    await server.ask('register/merge', { keep: kept.id, remove: removed.id });
    expect([await stateOf(both), await stateOf(waiting)]).toEqual(['A K |', 'A | K B']);
    expect(readTicket((await placeOf(kept, theirs)).ticket)).toMatchObject({ name: 'K', code });
  });

  test('whoever gets a place, or is removed, is told by push and mail', async () => {
    const [member, event] = [await withPhone(await server.member()), await queued(1, { title: 'Iftar', price: 5000 })];
    await replyInTurn(event, a, member);
    await leave(a, event);
    expect(JSON.stringify(await pushesTo(member))).toMatch(/You have a place: Iftar.*UGX 5,000/);
    expect(JSON.stringify(await mailTo(member.email))).toContain('You have a place: Iftar');
    const place = await placeOf(member, event);
    expect(place.waited).toBe(true);
    await admin.collection('rsvps').delete(place.id);
    expect(JSON.stringify(await pushesTo(member))).toContain('Off the list: Iftar');
  });

  test('after a restore, replies that come back in another order keep their turns, and forged ones do not', async () => {
    const own = await startServer();
    const [first, second, third, fourth] = await Promise.all(['A', 'B', 'C', 'D'].map((name) => own.member({ name })));
    const event = await own.admin.collection('events').create(anEvent({ capacity: 1, waitingList: true }));
    const send = async (as, rest = {}) =>
      (await own.write(as, 'event.reply', { event: event.id, wait: true }, rest)).body;
    await send(first);
    const restore = await own.backUp();
    const [earlier, later] = [await send(second), await send(third)];
    await restore();
    await send(fourth, { earlier: { ...earlier.result, since: 1 } });
    await send(third, { id: later.id, earlier: later.result });
    await send(second, { id: earlier.id, earlier: earlier.result });
    expect(await stateOf(event, own)).toBe('A | B C D');
    await own.close();
  });
});

describe('money', () => {
  const sourceOf = ({ id }) => `events/${id}`;
  async function pay(as, event, amount) {
    const { body } = await server.write(as, 'claim.make', aClaim({ amount, source: sourceOf(event) }));
    await book(server, admin, aDraft({ amount, userId: as.id, claim: body.id }));
    return body.id;
  }
  const owedFor = async ({ id }) =>
    (await server.ask('events/refunds', undefined, 'GET')).items.filter(({ event }) => event === id);
  const owed = async (event) =>
    (await owedFor(event)).map(({ name, why, amount }) => `${name} ${why} ${amount}`).sort();
  const payBack = (body) => server.call('/api/jamaa/events/refunds', { as: admin, method: 'POST', body });
  async function balances() {
    const lines = await superuser.collection('bookEntries').getFullList();
    const change =
      (id) =>
      (sum, { account, toAccount, type, amount, reverses }) =>
        sum +
        (reverses ? -amount : amount) *
          (Number(toAccount === id) + Number(account === id) * (type === 'transfer' ? -1 : 1));
    return [ACCOUNTS.cash, ACCOUNTS.mtn].map((id) => lines.reduce(change(id), 0));
  }

  test.each([
    [{ price: 5000, fund: FUNDS.zakat }, { fund: 'Ticket money cannot go to zakat or dues.' }],
    [{ price: 5000, fund: FUNDS.dues }, { fund: 'Ticket money cannot go to zakat or dues.' }],
    [{ price: 5000, fund: 'nosuchfund00000' }, { fund: 'Choose the general fund or an appeal.' }],
    [{ price: -1 }, { price: 'Price must be at least UGX 0.' }],
    [{ guests: 10 }, { guests: 'Guests must be a whole number, up to 9.' }],
  ])('%o is refused', async (values, problems) => expect(await refusal(post(values))).toEqual(problems));

  test('a ticket follows payments, the price and the name, and keeps its code', async () => {
    const [member, event] = [await server.member(), await post({ price: 5000, guests: 1 })];
    const ticket = async () => readTicket((await placeOf(member, event)).ticket);
    await reply(member, event, { guests: 1 });
    const { code, due } = await ticket();
    await pay(member, event, 10_000);
    expect([due, (await ticket()).due]).toEqual([10_000, 0]);
    await events.update(event.id, { price: 6000 });
    await server.ask(`members/${member.id}`, { name: 'Hawa' }, 'PATCH');
    expect(await ticket()).toMatchObject({ code, due: 2000, guests: 1, name: 'Hawa' });
  });

  test('money for a place that is gone is owed until it is paid back, once, and its event cannot be deleted', async () => {
    const event = await post({ price: 5000 });
    await replyInTurn(event, a, b);
    for (const as of [a, b]) await pay(as, event, 5000);
    await leave(a, event);
    expect(await owed(event)).toEqual(['A no place 5000']);
    await reply(a, event);
    expect([await owed(event), (await placeOf(a, event)).due]).toEqual([[], 0]);
    await expect(events.delete(event.id)).rejects.toThrow('Members have paid for the event');
    await events.update(event.id, { cancelled: true });
    expect(await owed(event)).toEqual(['A cancelled 5000', 'B cancelled 5000']);

    const [cash, mtn] = await balances();
    const [one, other] = await owedFor(event);
    const answers = await Promise.all([1, 2].map(() => payBack({ ...one, account: ACCOUNTS.cash })));
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
    await payBack({ ...other, account: ACCOUNTS.mtn });
    expect([await balances(), await owed(event)]).toEqual([[cash - 5000, mtn - 5000], []]);
    await events.delete(event.id);
  });

  test.each([
    ['cash', [-5000, 0]],
    ['mtn', [0, -5000]],
  ])('a guest’s share goes back by %s, and the rest still pays for the place', async (account, changes) => {
    const event = await post({ price: 5000, guests: 2 });
    await reply(a, event, { guests: 2 });
    await pay(a, event, 15_000);
    await reply(a, event, { guests: 1 });
    const before = await balances();
    await payBack({ ...(await owedFor(event))[0], account: ACCOUNTS[account] });
    expect((await balances()).map((balance, index) => balance - before[index])).toEqual(changes);
    expect([await owed(event), (await placeOf(a, event)).due]).toEqual([[], 0]);
  });

  test('cash for a further guest at the door is not owed back, but paying twice is', async () => {
    const event = await post({ price: 5000 });
    await reply(a, event);
    const admitted = {
      id: newId(),
      event: event.id,
      userId: a.id,
      holder: true,
      guests: 1,
      cash: 10_000,
      at: Date.now(),
    };
    await server.ask(`doors/${event.id}/keepers/${admin.id}`, {}, 'PUT');
    expect((await server.write(admin, 'door.admit', admitted)).status).toBe(200);
    expect([await owed(event), (await placeOf(a, event)).due]).toEqual([[], 0]);
    await pay(a, event, 5000);
    expect(await owed(event)).toEqual(['A overpaid 5000']);
  });

  test('a circle’s event keeps its title from the treasurer and from mail, and its places from outsiders', async () => {
    const [lead, first, second] = await Promise.all(['L', 'F', 'S'].map((name) => server.member({ name })));
    await server.appoint(SISTERS, lead);
    await server.admit(SISTERS, lead, first, second);
    await server.grant(lead, ['events.manage']);
    const event = await queued(1, { title: 'Halaqa', price: 5000 });
    await replyInTurn(event, a, b, first, second);
    const claim = await pay(a, event, 5000);
    expect((await admin.collection('bookClaims').getOne(claim)).purpose).toBe('Ticket: Halaqa, Thu 12 Mar');
    await lead.collection('events').update(event.id, { circle: SISTERS });
    expect(await stateOf(event)).toBe('F | S');
    await pay(first, event, 5000);
    await server.write(first, 'circle.leave', { circle: SISTERS });
    expect([await stateOf(event), await owed(event)]).toEqual(['S |', ['A no place 5000', 'F no place 5000']]);
    const paths = ['jamaa/events/refunds', 'jamaa/events/listed?perPage=999', 'jamaa/pull'];
    for (const path of [
      ...paths,
      ...['bookClaims', 'bookReceipts'].map((name) => `collections/${name}/records?perPage=999`),
    ])
      expect((await server.call(`/api/${path}`, { as: admin })).text, path).not.toContain('Halaqa');
    const mail = JSON.stringify(await mailTo(second.email));
    expect(mail).toContain('You have a place at an event');
    expect(mail).not.toContain('Halaqa');
  });
});

test('places from before there were tickets get theirs at the next start', async () => {
  const event = await post({});
  await reply(a, event);
  await server.sql(`UPDATE rsvps SET code = '', ticket = '' WHERE event = '${event.id}'`);
  const { cursor } = await server.pull(a);
  await server.stop();
  await server.start();
  const sent = (await server.pull(a, cursor)).changes.find(({ data }) => data?.event === event.id);
  expect(readTicket(sent.data.ticket)).toMatchObject({ event: event.id, name: 'A' });
});

/** The code as the ticket's page makes it, at 4 pixels to a module. */
function drawn(text) {
  const code = generate(text);
  const size = (code.size + 8) * 4;
  const data = new Uint8ClampedArray(size * size * 4).fill(255);
  for (let at = 0; at < size * size; at++)
    if (code.get(Math.floor((at % size) / 4) - 4, Math.floor(at / size / 4) - 4)) data.fill(0, at * 4, at * 4 + 3);
  return { data, width: size, height: size };
}

test.each([
  'Amina Nakato',
  'عائشة بنت عبد الرحمن',
  'عبد الرحمن '.repeat(9).trim(),
  'Ng’ang’a | Zoë',
  `A${'𝓐'.repeat(40)}`,
])('two decoders that share no code with our encoder read the ticket of %s', async (name) => {
  const [member, event] = [await server.member({ name }), await post({ price: 15_000 })];
  await reply(member, event);
  const { ticket } = await placeOf(member, event);
  const image = drawn(ticket);
  expect([jsQR(image.data, image.width, image.height).data, decodeQR(image)]).toEqual([ticket, ticket]);
  expect(readTicket(ticket).name).toBe(Array.from(name).slice(0, 30).join(''));
});
