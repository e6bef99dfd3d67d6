import { afterAll, afterEach, expect, test } from 'vitest';
import { HOUR, MINUTE } from '@/domain/core/calendar';
import { startPushService } from '../support/push-service';
import { justPast, putDhuhrAt, remindSince } from '../support/reminders';
import { anAnnouncement, anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const service = await startPushService();
afterAll(() => service.close());
const server = await sharedServer(service.env);
const [member, other] = [await server.member(), await server.member()];

const choose = (as, phone, choices) =>
  as.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, ...choices } });
const count = async (sql) => Number((await server.sql(`SELECT COUNT(*) FROM ${sql}`)).rows[0][0]);

/**
 * Two phones' pushes get a 503 and wait, `change` happens, and the push service recovers. Returns how many pushes
 * each phone then got. They leave in one batch, so the second phone's shows that the first's would have come.
 */
async function sentAfter({ kinds, cause, change }) {
  const phones = [service.newPhone(), service.newPhone()];
  for (const [index, as] of [member, other].entries()) {
    phones[index].answer = [503];
    await choose(as, phones[index], { kinds });
  }
  await cause();
  await expect.poll(() => count('_jamaa_push_queue WHERE tries = 1')).toBe(2);
  await change(phones[0]);
  for (const phone of phones) phone.answer = [201];
  const sent = async () => {
    await server.sql('UPDATE _jamaa_push_phones SET notBefore = 0');
    await server.superuser.crons.run('jamaa-push');
    return count('_jamaa_push_queue');
  };
  await expect.poll(sent).toBe(0);
  await expect.poll(() => phones[1].requests.length).toBeGreaterThan(1);
  return Promise.all(phones.map(async (phone) => (await phone.titles()).slice(1)));
}

async function eventAboutToBegin() {
  await server.setSettings({ timeZone: 'UTC' });
  const remindAt = justPast();
  const [date, time] = new Date(remindAt + HOUR).toISOString().slice(0, 16).split('T');
  const { id } = await server.admin.collection('events').create(anEvent({ date, time }));
  for (const as of [member, other]) await server.write(as, 'event.reply', { event: id, coming: true });
  return { id, remind: () => remindSince(server, remindAt) };
}

afterEach(() => server.sql('DELETE FROM _jamaa_push_phones'));

test('a prayer reminder that is waiting is not sent once the member has paused', async () => {
  const remindAt = justPast();
  const dhuhr = remindAt + 10 * MINUTE;
  await putDhuhrAt(server, dhuhr);
  const pausedUntil = new Date(dhuhr).toISOString().slice(0, 10);
  expect(
    await sentAfter({
      kinds: ['Dhuhr'],
      cause: () => remindSince(server, remindAt),
      change: (phone) => choose(member, phone, { kinds: ['Dhuhr'], pausedUntil }),
    }),
  ).toEqual([[], [expect.stringMatching(/^Dhuhr/)]]);
});

test('nor is news, once they have switched it off', async () => {
  expect(
    await sentAfter({
      kinds: ['news'],
      cause: () => server.admin.collection('announcements').create(anAnnouncement({ title: 'Water is off' })),
      change: (phone) => choose(member, phone, { kinds: ['events'] }),
    }),
  ).toEqual([[], ['Water is off']]);
});

test('nor a new order, once they no longer keep the shop', async () => {
  for (const as of [member, other]) await server.setRole(as, 'shopkeeper');
  expect(
    await sentAfter({
      kinds: ['newOrders'],
      cause: async () => server.order(server.admin, await server.product()),
      change: () => server.setRole(member, 'user'),
    }),
  ).toEqual([[], [expect.stringMatching(/order/i)]]);
});

test('nor an event’s reminder, once they are not coming', async () => {
  const { id, remind } = await eventAboutToBegin();
  const change = () => server.write(member, 'event.reply', { event: id, coming: false });
  expect(await sentAfter({ kinds: ['events'], cause: remind, change })).toEqual([[], ['Quran circle']]);
  await server.admin.collection('events').delete(id);
});

test('nor a reminder that names the hall which the event has left', async () => {
  const { id, remind } = await eventAboutToBegin();
  const change = () => server.admin.collection('events').update(id, { location: 'Main hall' });
  expect(await sentAfter({ kinds: ['events'], cause: remind, change })).toEqual(
    Array(2).fill(['Changed: Quran circle']),
  );
});
