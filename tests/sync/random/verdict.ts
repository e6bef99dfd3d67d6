import { expect } from 'vitest';
import { itemsTotal } from '../../../src/domain/shop/basket';
import { recordsFor, withoutSkipped } from '../../support/server-truth';

const TABLES = { 'order.place': 'orders', 'message.send': 'messages' };

function judgeWrite(world, write, records) {
  const { id, type, state, payload } = write;
  const about = JSON.stringify(write);
  const rows = (kind, writeId) => records(kind).filter((record) => record.writeId === writeId);
  if (state === 'refused') expect(write.refusal.message, `a reason for ${about}`).toMatch(/\w/);

  if (TABLES[type]) {
    const allowed = state === 'refused' ? [0] : world.byHand.has(`deleted ${id}`) ? [0, 1] : [1];
    expect(allowed, `the number of records made by ${about}`).toContain(rows(TABLES[type], id).length);
  }
  if (type === 'order.place') {
    // Once received, only its own buyer's cancellation can stop it coming back.
    if (state === 'refused' && world.numbers.has(id)) expect(write.refusal.code, about).toBe('cancelled');
    for (const order of rows('orders', id)) {
      const number = world.numbers.get(id) ?? write.result.number;
      expect(order, `as sold: ${about}`).toMatchObject({ number, total: itemsTotal(payload.lines), fee: payload.fee });
    }
  }
  if (type === 'order.cancel' && state === 'landed') {
    for (const { history } of rows('orders', payload.order)) {
      expect(history.map(({ status }) => status).join(), `the steps after ${about}`).toMatch(/cancelled/i);
    }
  }
}

/** Each phone's writes keep their order, so what stands is the last word of one of the member's phones. */
function judgeOrder(outboxes, records) {
  const made = [...records('orders'), ...records('messages')];
  for (const outbox of outboxes) {
    const times = outbox.flatMap(({ id }) => made.find(({ writeId }) => writeId === id)?.created ?? []);
    expect(times, 'when the writes of one phone were applied').toEqual(times.toSorted());
  }
  const lastWords = (matches) =>
    outboxes.flatMap((outbox) => outbox.findLast((write) => write.state === 'landed' && matches(write))?.payload ?? []);
  const names = lastWords(({ type }) => type === 'profile.update').map(({ name }) => name);
  expect(names.length ? names : ['Amina'], 'the last names typed').toContain(records('users')[0].name);
  for (const { id } of records('events')) {
    const replies = lastWords(({ payload }) => payload.event === id).map(({ coming }) => coming);
    const coming = records('rsvps').some(({ event }) => event === id);
    expect(replies.length ? replies : [false], `the last replies to ${id}`).toContain(coming);
  }
}

/** Waits for the phones to finish by themselves, judges them, and returns all their writes. */
export async function judge(world) {
  const { server, users } = world;
  await expect
    .poll(
      async () => {
        // Twice, since a phone learns what a restore lost only after it has pulled.
        for (const { phone, member } of [...users, ...users]) {
          const epoch = (await server.pull()).epoch;
          const open = (await phone.outbox()).filter(
            (write) => write.state !== 'refused' && (write.state !== 'landed' || write.epoch !== epoch),
          );
          expect(open, 'writes that are not settled').toEqual([]);
          const held = await phone.records();
          const owed = await withoutSkipped(await recordsFor(server.superuser, member), phone, held);
          expect(held, 'the phone against the server').toEqual(owed);
        }
        return true;
      },
      { timeout: 20_000, interval: 200 },
    )
    .toBe(true);

  for (const { phone, member } of users) {
    while ((await phone.readReach('events')).before) await phone.fetchOlder('events');
    const truth = await recordsFor(server.superuser, member);
    await expect.poll(() => phone.records(), { message: 'the phone with all its history' }).toEqual(truth);
  }

  const all = [];
  for (const member of new Set(users.map((user) => user.member))) {
    const held = Object.entries(await recordsFor(server.superuser, member));
    const records = (kind) => held.filter(([key]) => key.startsWith(`${kind}/`)).map(([, record]) => record);
    const own = users.filter((user) => user.member === member);
    const outboxes = await Promise.all(own.map(({ phone }) => phone.outbox()));
    const [writes, submitted] = [outboxes.flat(), own.flatMap((user) => user.submitted)];

    const vanished = submitted.filter((id) => !world.cancelled.has(id) && !writes.some((write) => write.id === id));
    expect(vanished, 'writes that left the phone unasked').toEqual([]);
    const made = [...records('orders'), ...records('messages')].map(({ writeId }) => writeId);
    expect(made.toSorted(), 'records, one for a write').toEqual(submitted.filter((id) => made.includes(id)).sort());
    for (const write of writes) judgeWrite(world, write, records);
    judgeOrder(outboxes, records);
    all.push(...writes);
  }
  for (const { phone } of users) expect(await phone.storageFault()).toBeUndefined();
  return all;
}
