import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { halfCode, signedTicket, ticketBody } from '../events/ticket';
import { ADMITTED, doublesIn, RECORDED } from './admission';
import { countsOf, indexList, judge, openDoor, readCode, readScan } from './door';
import { watchView } from './in-view';
import { withChanges } from './list';

const EVENT = 'iftar0000000000';
const hmacUnder = (key) => (text) => createHmac('sha256', key).update(text).digest('hex');
const hmac = hmacUnder('key');
const LIST = {
  event: { id: EVENT, price: 5000 },
  at: 1000,
  whole: true,
  people: ['paid', 'owes', 'left', 'other'].map((id) => [id, id]),
  tickets: [
    ['paid', 'PAID0000', 2, 0],
    ['owes', '0WES0000', 0, 5000],
  ],
  sizes: { people: 4, tickets: 2 },
  oldCodes: [['1EFT0000', 'left']],
  ticked: [],
  admissions: [],
};
const entry = (values) => ({ ...ADMITTED, ...RECORDED, id: 'first', holder: true, ...values });
const doorWith = (list = {}, admitted = [], undone = []) =>
  openDoor(indexList({ ...LIST, ...list }), { keeper: 'me', admitted, undone });
const ticket = (values) => ({ event: EVENT, guests: 0, due: 0, issued: 500, name: 'Amina', ...values });
const textOf = (values, sign = hmac) => signedTicket(ticketBody(ticket(values)), sign(ticketBody(ticket(values))));

test.each([
  ['a paid ticket', { code: 'PAID0000' }, 'welcome'],
  ['one that owes by the newer list', { code: '0WES0000' }, 'notPaid'],
  ['one that was paid after the list', { code: '0WES0000', issued: 2000 }, 'welcome'],
  ['one that came to owe after the list', { code: 'PAID0000', issued: 2000, due: 5000 }, 'notPaid'],
  ['one that was cancelled', { code: '1EFT0000' }, 'cancelled'],
  ['one that was taken again after the list', { code: '1EFT0000', issued: 2000 }, 'welcome'],
  ['one that the list has not heard of', { code: 'NEW00000', issued: 2000 }, 'welcome'],
])('%s is judged rightly', async (_, values, verdict) => {
  expect(judge(doorWith(), await readScan(textOf(values), EVENT, hmac)).verdict).toBe(verdict);
});

test('a good ticket to a cancelled event is cancelled, and still says what is due', () => {
  const door = doorWith({ event: { ...LIST.event, cancelled: true } });
  expect(judge(door, { userId: 'paid' })).toMatchObject({ verdict: 'cancelled', hasTicket: true, due: 0 });
  expect(judge(door, { userId: 'owes' })).toMatchObject({ verdict: 'cancelled', due: 5000 });
});

test('what was altered, signed by another or never a ticket is not ours, and another event’s says so', async () => {
  const real = textOf({ code: '0WES0000', due: 5000 });
  const texts = [real.replace('|5000|', '|0|'), textOf({ code: 'PAID0000' }, hmacUnder('other')), 'https://a.b', ''];
  for (const text of texts) expect(await readScan(text, EVENT, hmac)).toBe('notOurs');
  expect(await readScan(real, 'another00000000', hmac)).toBe('anotherEvent');
});

test('a short code proves itself, however it is typed, and one that is newer than the list must pay', async () => {
  const code = `10AB${halfCode(hmac('10AB'))}`;
  const arrival = await readCode(`lo ab-${code.slice(4).toLowerCase()}`, hmac);
  expect(judge(doorWith(), arrival)).toMatchObject({ code, verdict: 'notPaid', due: 5000 });
  expect(await readCode(`10AC${code.slice(4)}`, hmac)).toBe('notOurs');
});

test('guests can come before their host, and after', () => {
  const early = entry({ userId: 'paid', holder: false, guests: 1 });
  expect(judge(doorWith({}, [early]), { userId: 'paid' })).toMatchObject({ verdict: 'welcome', guestsLeft: 1 });
  const door = doorWith({}, [early, entry({ id: 'second', userId: 'paid', at: 7 })]);
  expect(judge(door, { code: 'PAID0000' })).toMatchObject({ verdict: 'alreadyIn', entered: { at: 7 }, guestsLeft: 1 });
  expect(countsOf(door)).toEqual({ people: 2, expected: 4, cash: 0 });
});

test('cash counts once before and after the list has it, and is due again once it is handed back', () => {
  const own = entry({ userId: 'owes', cash: 2000 });
  const caughtUp = { tickets: [['owes', '0WES0000', 0, 3000]], admissions: [{ ...own, keeper: 'me', booked: true }] };
  const stateOf = (door) => [judge(door, { userId: 'owes' }).due, countsOf(door).cash];
  for (const list of [{}, caughtUp]) {
    expect(stateOf(doorWith(list, [own]))).toEqual([3000, 2000]);
    expect(stateOf(doorWith(list, [own], [own.id]))).toEqual([5000, 0]);
  }
});

test('someone let in by a code that the list lacked is still in once it has it', () => {
  const door = doorWith({}, [entry({ code: 'PAID0000' })]);
  expect(judge(door, { userId: 'paid' }).verdict).toBe('alreadyIn');
});

test('changes cannot hide that someone was deleted', () => {
  const changes = { ...LIST, whole: false, people: [['new', 'New']], tickets: [] };
  expect(withChanges(LIST, changes)).toBeUndefined();
  expect(withChanges(LIST, { ...changes, sizes: { people: 5, tickets: 2 } }).people).toHaveLength(5);
});

describe('doubles', () => {
  const place = { price: 5000, guests: 2, paidBefore: 0 };
  const guests = (count, cash = 0) => entry({ holder: false, guests: count, cash });
  test.each([
    ['a party that comes and pays in parts', [entry({ cash: 5000 }), guests(2, 10000)], place, false, 0],
    ['guests at two doors', [guests(2), guests(1)], place, true, 0],
    ['cash after mobile money', [entry({ cash: 15000 })], { ...place, paidBefore: 15000 }, false, 15000],
    ['a generous payment', [entry({ cash: 20000 })], place, false, 0],
  ])('%s', (_, theirs, at, usedTwice, overpaid) => {
    expect(doublesIn(theirs, at)).toEqual({ usedTwice, overpaid });
  });
});

test('a code is answered again only after it has really left the camera', () => {
  const view = watchView();
  const miss = (frames, now) => Array.from({ length: frames }, () => view.isNew(undefined, now));
  view.answer('a', 0);
  miss(30, 2000);
  expect(view.isNew('a', 2100)).toBe(false);
  miss(1, 60_000);
  expect([view.isNew('b', 60_000), view.isNew('a', 60_000)]).toEqual([true, false]);
  miss(10, 64_000);
  expect(view.isNew('a', 64_000)).toBe(true);
});
