import { cpSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { takeZip, unzipInto } from '../support/backups';
import { addManyEvents, removeEvents } from '../support/events';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { listen } from '../support/realtime';
import { anEvent, anOrder, aResource, newId, PASSWORD, picture, scratch, startServer } from '../support/server';
import { contentsOf } from '../support/server-contents';
import { recordsFor } from '../support/server-truth';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const phones = await preparePhones();
afterAll(phones.close);

async function whileStopped(change) {
  await server.stop();
  change();
  await server.start();
}

/** Each takes a backup, and returns what restores it. */
const WAYS = {
  async 'the dashboard'() {
    const { name } = await takeZip(server);
    return async () => {
      const { epoch } = await server.pull();
      await server.superuser.backups.restore(name);
      const now = () => server.pull().catch(() => undefined);
      await expect.poll(async () => (await now())?.epoch ?? epoch, { timeout: 20_000 }).not.toBe(epoch);
    };
  },
  async 'an unzipped backup'() {
    const zip = await takeZip(server);
    return () => whileStopped(() => unzipInto(server.dataDir, zip));
  },
  'a copied folder': () => server.backUp(),
  async 'a copy taken while running'() {
    const copy = scratch();
    onTestFinished(() => rmSync(copy, { recursive: true }));
    cpSync(server.dataDir, copy, { recursive: true });
    expect(statSync(join(copy, 'data.db-wal')).size).toBeGreaterThan(0);
    return () =>
      whileStopped(() => {
        rmSync(server.dataDir, { recursive: true });
        cpSync(copy, server.dataDir, { recursive: true });
      });
  },
};

async function phoneOf({ email }, { password = PASSWORD, address = server.address } = {}) {
  const phone = await phones.open(address);
  onTestFinished(() => phone.kill());
  await phone.signIn({ email, password });
  await phone.start();
  return phone;
}
async function converges(phone, member) {
  await phone.wake();
  await expect.poll(async () => (await phone.outbox()).filter(({ state }) => state !== 'landed')).toEqual([]);
  await expect.poll(() => phone.records()).toEqual(await recordsFor(server.superuser, member));
}
const ordersOf = (writeId) => server.superuser.collection('orders').getFullList({ filter: `writeId = "${writeId}"` });

/** Orders a product that the backup lacks, so that only the signed receipt can bring the order back. */
async function receivedOrder(phone) {
  const writeId = await phone.submitWrite('order.place', anOrder(await server.product({ price: 31000 })));
  await expect.poll(async () => (await phone.outbox()).at(-1).state).toBe('landed');
  return { writeId, number: (await ordersOf(writeId))[0].number, total: 62000 };
}
const comesBack = (order, { id }) =>
  expect.poll(() => ordersOf(order.writeId)).toMatchObject([{ ...order, userId: id, recovered: true }]);
async function sessionEnds(phone) {
  await phone.wake();
  await expect.poll(() => phone.countUnsent()).toBeGreaterThan(0);
  expect(await phone.session()).toMatchObject({ expired: true });
}
const details = ({ email }) => ({ name: 'Amina N', phone: '0700123456', email, password: PASSWORD });

test('a backup unzipped into an empty folder on another server is whole, files included', async () => {
  const member = await server.member();
  await server.order(member, await server.product());
  await server.admin.collection('events').create(anEvent({ image: picture() }));
  await server.admin.collection('resources').create(aResource());
  const edit = { name: 'Hawa', phone: '0772123456' };
  await server.write(member, 'profile.update', edit, { files: { photo: picture('night') } });
  const [before, zip] = [await contentsOf(server.superuser), await takeZip(server)];

  const folder = scratch();
  unzipInto(folder, zip);
  const other = await startServer({ DATA_DIR: folder });
  onTestFinished(() => other.close().then(() => rmSync(folder, { recursive: true })));
  // Besides the entry which says that it was restored.
  await other.sql("DELETE FROM audit WHERE topic = 'restore'");
  expect(await contentsOf(other.superuser)).toEqual(before);
  expect(Object.keys(before.files)).toHaveLength(4);
  expect((await other.pull(member)).changes).toEqual((await server.pull(member)).changes);
});

test.each(Object.keys(WAYS))('restored from %s, the server gets its order back and phones converge', async (way) => {
  const member = await server.member();
  const events = server.admin.collection('events');
  const [edited, deleted] = [await events.create(anEvent()), await events.create(anEvent())];
  const [buyer, second] = await Promise.all([phoneOf(member), phoneOf(member)]);
  const restore = await WAYS[way]();
  await events.update(edited.id, { title: 'Renamed since' });
  await events.delete(deleted.id);
  const order = await receivedOrder(buyer);
  await converges(second, member);

  await restore();
  await buyer.wake();
  await comesBack(order, member);
  for (const phone of [buyer, second]) await converges(phone, member);
  expect(await second.list('events')).toEqual(
    expect.arrayContaining([edited, deleted].map(({ id, title }) => expect.objectContaining({ id, title }))),
  );
});

test('a member who joined after the backup is told to join again, and keeps their order and cart', async () => {
  const restore = await server.backUp();
  const member = await server.member();
  const phone = await phoneOf(member);
  await phone.submitWrite('profile.update', { name: 'Typed before', phone: '0772123456', removePhoto: false });
  const order = await receivedOrder(phone);
  await phone.addToCart(anOrder(await server.product()).lines[0]);
  await restore();
  await sessionEnds(phone);
  await expect(phone.signIn(details(member))).rejects.toThrow('Please create your account again.');

  expect(await phone.signUp(details({ email: member.email.toUpperCase() }), false)).toEqual({
    created: true,
    signedIn: true,
  });
  const again = (await phone.session()).member;
  await comesBack(order, again);
  await converges(phone, again);
  expect([(await phone.session()).member.name, (await phone.cart()).lines.length]).toEqual(['Amina N', 1]);
});

test('a member who changed their password after the backup signs in with the old one, and the order returns', async () => {
  const member = await server.member();
  const restore = await server.backUp();
  const password = `${PASSWORD}2`;
  await server.superuser.collection('users').update(member.id, { password, passwordConfirm: password });
  const phone = await phoneOf(member, { password });
  const order = await receivedOrder(phone);
  await restore();
  await sessionEnds(phone);
  await phone.signIn(details(member));
  await comesBack(order, member);
});

test('an order that a restore lost is not dropped for another account without asking', async () => {
  const restore = await server.backUp();
  const network = await startNetwork(server);
  onTestFinished(network.close);
  const member = await server.member();
  const first = await phoneOf(member, { address: network.address });
  await receivedOrder(first);
  const storage = await first.readStorage();
  network.set('down');
  await restore();

  // Its engine has not run since, so only the sign-up can find out.
  const phone = await phones.open(server.address, storage);
  expect(await phone.signUp(details({ email: `${newId()}@example.org` }), false)).toMatchObject({ signedIn: false });
  expect(await phone.outbox()).toMatchObject([{ owner: member.id, state: 'waiting' }]);
});

test('a deleted member who joins again does not place their old orders anew', async () => {
  const member = await server.member();
  const first = await phoneOf(member);
  const { writeId } = await receivedOrder(first);
  const storage = await first.readStorage();
  await server.ask(`members/${member.id}`, undefined, 'DELETE');
  const phone = await phones.open(server.address, storage);
  expect(await phone.signUp(details(member), false)).toEqual({ created: true, signedIn: true });
  expect([await phone.outbox(), (await ordersOf(writeId)).length]).toEqual([[], 1]);
});

test('a receipt buys for a new account only if its own is lost, and only once', async () => {
  const present = await server.member();
  const restore = await server.backUp();
  const [lost, order] = [await server.member(), anOrder(await server.product())];
  const sent = [];
  for (const buyer of [present, lost]) {
    const { id, result } = (await server.write(buyer, 'order.place', order)).body;
    sent.push({ id, earlier: { ...result, owner: buyer.id } });
  }
  await restore();
  const answers = [];
  for (const write of [sent[0], sent[1], sent[1]]) {
    const { body } = await server.write(await server.member(), 'order.place', order, write);
    answers.push(body.refusal?.code ?? body.outcome);
  }
  expect(answers).toEqual(['changed', 'received', 'recovered']);
});

test('asking after an account needs its id and a list of ids', async () => {
  for (const body of ['{', { ids: [] }, { owner: newId() }, { owner: newId(), ids: [1] }, { owner: {}, ids: [] }]) {
    expect((await server.call('/api/jamaa/receipts/standing', { method: 'POST', body })).status).toBe(400);
  }
});

test('an order that the restored server has refused is shown as refused, and does not just vanish', async () => {
  const member = await server.member();
  const restore = await server.backUp();
  const first = await phoneOf(member);
  const { writeId } = await receivedOrder(first);
  const storage = await first.readStorage();
  first.kill();
  await restore();
  await server.write(member, 'order.cancel', { order: writeId });
  const phone = await phones.open(server.address, storage);
  await phone.start();
  await expect.poll(() => phone.outbox()).toMatchObject([{ state: 'refused', refusal: { code: 'cancelled' } }]);
});

test('a restore between two pages of a download skips no record', async () => {
  const member = await server.member();
  const events = server.admin.collection('events');
  const early = await events.create(anEvent());
  await addManyEvents(server, 200);
  onTestFinished(() => removeEvents(server));
  // With no restart, so that the backup knows the cursor's epoch.
  const restore = await WAYS['an unzipped backup']();
  await events.update(early.id, { title: 'Now on the last page' });
  let page = await server.pull(member);
  const held = page.changes.map(({ id }) => id);
  expect([page.more, held.includes(early.id)]).toEqual([true, false]);
  await restore();
  while (page.more) {
    page = await server.pull(member, page.cursor);
    held.push(...page.changes.map(({ id }) => id));
  }
  expect(held).toContain(early.id);
});

test('in a crowd a phone has a new event before it pulls, and gives it up when a restore loses it', async () => {
  const member = await server.member();
  const network = await startNetwork(server);
  onTestFinished(network.close);
  // With no restart, so that the backup knows the cursor's epoch.
  const restore = await WAYS['an unzipped backup']();
  const phone = await phoneOf(member, { address: network.address });
  await converges(phone, member);
  await expect.poll(() => network.seen).toContain('POST /api/realtime');
  const [visitor] = await Promise.all(
    Array.from({ length: 50 }, () => listen(server, server.guest(), ['signals/members00000000'])),
  );

  network.loseRequest = ({ url }) => url.includes('/pull');
  const { id } = await server.admin.collection('events').create(anEvent());
  await expect.poll(() => phone.records()).toHaveProperty([`events/${id}`]);
  expect(visitor.text).toBe('');
  await restore();
  network.loseRequest = () => false;
  await converges(phone, member);
});
