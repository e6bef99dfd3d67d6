import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { anEvent, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const KEY = 'jamaa.launch';
const server = await sharedServer();
const phones = await preparePhones();
afterAll(phones.close);
const settings = server.superuser.collection('settings');
const { id: settingsId } = await settings.getFirstListItem('');
await server.admin.collection('events').create(anEvent({ title: 'Iftar', description: 'a'.repeat(900) }));
let member;
let network;
let phone;

async function signInAndPull({ email }) {
  await phone.signIn({ email, password: PASSWORD });
  await phone.start();
  await expect.poll(async () => (await phone.launchCopy()).day).not.toBe('');
}

/** Closes the app, lets `change` alter what the browser keeps, and opens it again with no network. */
async function reopenOffline(change) {
  network.set('down');
  const storage = await phone.readStorage();
  phone.kill();
  change(storage);
  phone = await phones.open(network.address, storage);
  await phone.start();
}

const savedCopy = async () => (await phone.readStorage()).local[KEY];

beforeEach(async () => {
  await settings.update(settingsId, { name: 'Makerere Muslims' });
  [member, network] = await Promise.all([server.member(), startNetwork(server)]);
  phone = await phones.open(network.address);
  await signInAndPull(member);
});
afterEach(() => {
  phone.kill();
  return network.close();
});

test.each([
  ['deleted', (local) => delete local[KEY]],
  ['damaged', (local) => Object.assign(local, { [KEY]: local[KEY].slice(0, 200) })],
  ['overwritten with other JSON', (local) => Object.assign(local, { [KEY]: '{"state":{"records":5}}' })],
])('a launch copy that was %s is made again with no network, and the member stays signed in', async (_, spoil) => {
  const [session, { records }] = [await phone.session(), await phone.launchCopy()];
  expect(records.events).toMatchObject([{ data: { title: 'Iftar', description: 'a'.repeat(300) } }]);
  await reopenOffline(({ local }) => spoil(local));
  expect(await phone.session()).toEqual(session);
  expect(await phone.settings()).toMatchObject({ name: 'Makerere Muslims' });
  expect((await phone.launchCopy()).records).toEqual(records);
});

test('a launch copy that missed a change which the store took catches up at the next pull', async () => {
  const stale = await savedCopy();
  await settings.update(settingsId, { name: 'Renamed' });
  await expect.poll(() => phone.settings()).toMatchObject({ name: 'Renamed' });
  await reopenOffline(({ local }) => Object.assign(local, { [KEY]: stale }));
  network.set('up');
  await phone.wake();
  await expect.poll(() => phone.settings()).toMatchObject({ name: 'Renamed' });
});

test('when the browser erases only the databases, the member is told, asked to sign in, and keeps their drafts', async () => {
  await phone.saveDraft('checkout', { address: 'Africa Hall' });
  await reopenOffline((storage) => Object.assign(storage, { databases: [] }));
  await expect.poll(() => phone.session()).toMatchObject({ expired: true, member: { id: member.id } });
  expect([await phone.storageFault(), await phone.draft('checkout')]).toEqual(['cleared', { address: 'Africa Hall' }]);
  expect(await phone.settings()).toMatchObject({ name: 'Makerere Muslims' });
});

test('a tab that has not heard of a sign-out follows it, and blames nothing on the browser', async () => {
  const stale = await savedCopy();
  await phone.signOut();
  await reopenOffline(({ local }) => Object.assign(local, { [KEY]: stale }));
  await expect.poll(() => phone.session()).toMatchObject({ member: null, expired: false });
  expect(await phone.storageFault()).toBeUndefined();
  expect(await savedCopy()).not.toMatch(new RegExp(`${member.email}|Iftar`));
  expect(await phone.settings()).toMatchObject({ name: 'Makerere Muslims' });
});

test('a tab that has not heard of another member’s sign-in follows it', async () => {
  const [stale, other] = [await savedCopy(), await server.member({ name: 'Hawa' })];
  await phone.signIn({ email: other.email, password: PASSWORD });
  await reopenOffline(({ local }) => Object.assign(local, { [KEY]: stale }));
  await expect.poll(() => phone.session()).toMatchObject({ expired: false, member: { id: other.id, name: 'Hawa' } });
  expect(await savedCopy()).not.toContain(member.email);
});

test('a visitor’s tab that has not heard of a sign-in follows it at its next pull', async () => {
  await reopenOffline(({ local }) => Object.assign(local, { [KEY]: '{"state":{"member":null}}' }));
  network.set('up');
  await phone.wake();
  await expect.poll(() => phone.session()).toMatchObject({ member: { id: member.id } });
});

test('a sign-out in a tab that still runs 0.2.0 is a sign-out here too', async () => {
  await reopenOffline(({ local, databases }) => {
    local['jamaa.session'] = '{"version":1,"state":{"member":null,"expired":false}}';
    Object.assign(
      databases.flatMap(({ tables }) => tables).find(({ name }) => name === 'credentials'),
      { rows: [] },
    );
  });
  await expect.poll(() => phone.session()).toMatchObject({ member: null });
});

test('after a sign-out in 0.2.0, the member is not shown even before the databases open', async () => {
  const storage = await phone.readStorage();
  storage.local['jamaa.session'] = '{"version":1,"state":{"member":null,"expired":false}}';
  phone.kill();
  phone = await phones.open(network.address, storage);
  expect(JSON.stringify(await phone.launchCopy())).not.toMatch(new RegExp(`${member.email}|Iftar`));
});

test('if the browser erases all but the store, the next member sees nothing of it', async () => {
  await server.write(member, 'message.send', { message: 'Private' });
  await expect.poll(() => phone.list('messages')).toHaveLength(1);
  await reopenOffline((storage) => {
    Object.assign(storage, { local: {}, databases: storage.databases.filter(({ name }) => name !== 'jamaa-outbox') });
  });
  network.loseRequest = ({ url }) => url.includes('/pull');
  network.set('up');
  await phone.signIn({ email: (await server.member()).email, password: PASSWORD });
  expect(await phone.list('messages')).toEqual([]);
});

test('a visitor of 0.2.0 keeps their settings and public records with no network', async () => {
  const notice = { kind: 'pages', id: 'privacy00000000', sort: '', data: { text: 'Our notice' } };
  const local = {
    'jamaa.site': JSON.stringify({ state: { settings: { name: 'Kyambogo Muslims' }, memberCount: 12 } }),
    'jamaa.public': JSON.stringify({ state: { cursor: 'old', records: [notice] } }),
  };
  await reopenOffline((storage) => Object.assign(storage, { local, databases: [] }));
  expect(await phone.settings()).toMatchObject({ name: 'Kyambogo Muslims' });
  expect(await phone.launchCopy()).toMatchObject({ member: null, memberCount: 12, records: { pages: [notice] } });
  expect((await phone.readStorage()).databases).toEqual([]);
});
