import { expect, test } from 'vitest';
import { ACCOUNTS } from '@/domain/money/setup';
import { aClaim, aDraft, anExpense, book } from '../support/book';
import { anAdmission } from '../support/door';
import { mutations, ODD } from '../support/odd-values';
import { anEvent, newId } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { aCount, aSale, minutesAgo, send } from '../support/stock';

const server = await sharedServer();
const { admin } = server;
const [member, product] = [await server.member(), await server.product({ stock: { S: 900, M: 900 } })];
const event = await admin.collection('events').create(anEvent({ price: 5000, guests: 2 }));
await server.call(`/api/jamaa/doors/${event.id}/keepers/${admin.id}`, { as: admin, method: 'PUT' });
await book(server, admin, aDraft({ type: 'opening' }));
const gift = await book(server, admin, aDraft());
const order = await server.order(member, product);
const sale = await send(server, admin, 'stall.sell', aSale(product));
const claim = await send(server, member, 'claim.make', aClaim());

/** Stands for an id that is new in each write. */
const NEW = '@new';

// A phone sends a write again after an accident in its handler, and holds back all that is behind it.
test.for([
  ['book.enter', anExpense({ id: NEW, fee: 500, phone: '0772123456', moment: '2026-03-12 10:00' })],
  ['book.name', { entry: gift, userId: member.id, claim: claim.id }],
  ['book.reverse', { id: NEW, entry: gift, reason: 'Twice' }],
  ['book.close', { month: '2020-01' }],
  ['claim.dismiss', { claim: claim.id, reason: 'Not found' }],
  ['claim.make', aClaim({ source: `events/${event.id}`, account: ACCOUNTS.mtn })],
  ['event.reply', { event: event.id, coming: true, guests: 1, wait: true }],
  ['door.admit', anAdmission(event, { id: NEW, userId: member.id, cash: 5000 })],
  ['door.undo', { id: NEW, event: event.id }],
  ['stock.recount', aCount(product, { M: 900 }, { at: minutesAgo(1) })],
  ['stall.sell', aSale(product, { at: minutesAgo(1) })],
  ['stall.undo', { sale: { ...sale.payload, id: sale.id }, refund: true, at: minutesAgo(1) }],
  ['order.settle', { order: order.writeId, action: 'take', amount: 1, cashSeen: 0, from: '' }],
])('%s is answered whatever is in it', async ([type, valid]) => {
  const write = (payload) => server.write(admin, type, JSON.parse(JSON.stringify(payload).replaceAll(NEW, newId)));
  const wrong = [];
  for (const payload of [...mutations(valid)].slice(ODD.length)) {
    const { body, text } = await write(payload);
    if (!body.outcome) wrong.push([JSON.stringify(payload).slice(0, 400), text]);
  }
  expect(wrong).toEqual([]);
  // So the odd ones were not all turned away for another reason.
  expect((await write(valid)).body.refusal?.code ?? 'none').not.toMatch(/forbidden|unknown|invalid/);
});
