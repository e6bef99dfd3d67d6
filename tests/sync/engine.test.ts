import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { BARE_401, OURS } from '../support/faults';
import { startNetwork } from '../support/network';
import { preparePhones } from '../support/phones';
import { anEvent, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer({ TRUSTED_PROXY_HEADER: 'X-Real-IP' });
const phones = await preparePhones();
afterAll(phones.close);
const users = server.superuser.collection('users');
let member;
let network;
let phone;

const count = (request) => network.seen.filter((line) => line.startsWith(request)).length;
const rename = (name, number = '0772123456') =>
  phone.submitWrite('profile.update', { name, phone: number, removePhoto: false });
const hasEvent = async ({ id }) => (await phone.list('events')).some((event) => event.id === id);

async function start() {
  await phone.start();
  await expect.poll(() => phone.list('users')).toHaveLength(1);
}

/** From now on the server is PocketBase 0.42, and every token that has been issued is dead. */
function answerAs042() {
  network.answer = ({ headers }) => headers.authorization && { status: 401, body: BARE_401 };
}

beforeEach(async () => {
  [member, network] = await Promise.all([server.member(), startNetwork(server)]);
  phone = await phones.open(network.address);
  await phone.signIn({ email: member.email, password: PASSWORD });
});
afterEach(() => {
  phone.kill();
  return network.close();
});

test('a long outbox goes in order with a few pulls, and its refusal is shown', async () => {
  await start();
  network.set('down');
  for (let n = 1; n <= 60; n++) await rename(`Amina ${n}`, n === 30 ? '12' : undefined);
  network.set('up');
  network.seen.length = 0;
  await phone.wake();
  await expect.poll(() => phone.shownStates(), { timeout: 50_000 }).toEqual({ landed: 59, refused: 1 });
  expect([count('PUT'), (await users.getOne(member.id)).name]).toEqual([60, 'Amina 60']);
  expect(count('GET /api/jamaa/pull')).toBeLessThanOrEqual(10);
});

test('on PocketBase 0.42 an ended session asks for a sign-in, after which its waiting write goes', async () => {
  await start();
  const password = `${PASSWORD}2`;
  answerAs042();
  await users.update(member.id, { password, passwordConfirm: password });
  await rename('Hawa');
  await expect.poll(() => phone.session()).toMatchObject({ expired: true, member: null });
  const asFor042 = network.answer;
  // Only the new token passes, so signing in must not send the old one.
  const { token } = await phone.credentials();
  network.answer = (request) => request.headers.authorization === token && asFor042(request);
  await phone.signIn({ email: member.email, password });
  await expect.poll(() => phone.shownStates()).toEqual({ landed: 1 });
});

test('on PocketBase 0.42 a deleted account is wiped from its phone', async () => {
  await start();
  answerAs042();
  await users.delete(member.id);
  await phone.wake();
  await expect.poll(() => phone.session()).toMatchObject({ member: null, removed: true });
});

test('a busy server is not taken for a lost network, is left alone for as long as it asks, and then gets the write', async () => {
  await start();
  const tries = [];
  const busy = { status: 503, message: 'The server is busy.' };
  network.answer = ({ method }) => {
    if (method === 'PUT') tries.push(Date.now());
    return tries.length < 2 && { status: 503, headers: { ...OURS, 'Retry-After': '3' }, body: busy };
  };
  await rename('Hawa');
  await expect.poll(() => phone.connection()).toMatchObject({ online: true, tryLaterReason: busy.message });
  await expect.poll(() => phone.shownStates(), { timeout: 20_000 }).toEqual({ landed: 1 });
  expect(tries[1] - tries[0]).toBeGreaterThanOrEqual(3000);
});

test('a phone whose every request leaves by another address hears news on its first connection', async () => {
  let requests = 0;
  network.addHeaders = () => ({ 'x-real-ip': `127.0.0.${2 + (requests++ % 250)}` });
  await start();
  await expect.poll(() => count('POST /api/realtime')).toBe(2);
  // The first could come with the pull that follows subscribing.
  for (const title of ['First', 'Second']) {
    const event = await server.admin.collection('events').create(anEvent({ title }));
    await expect.poll(() => hasEvent(event)).toBe(true);
  }
  expect(count('GET /api/realtime')).toBe(1);
});

test('a phone that cannot listen at all still gets news, by asking', async () => {
  network.loseRequest = ({ url }) => url === '/api/realtime';
  await start();
  await expect.poll(() => count('GET /api/realtime')).toBeGreaterThanOrEqual(3);
  const event = await server.admin.collection('events').create(anEvent());
  await expect.poll(() => hasEvent(event), { timeout: 20_000 }).toBe(true);
});
