import { HttpResponse } from 'msw';
import { beforeEach, expect, test } from 'vitest';
import { BARE_401, FAULTS, networkFaults, OURS } from '../support/faults';
import { openPhone } from '../support/phone';
import { PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const faults = networkFaults();
const phone = await openPhone(server);
const DAY = 86_400_000;
let member;

const rename = (name, phoneNumber = '0772123456') =>
  phone.submitWrite('profile.update', { name, phone: phoneNumber, removePhoto: false });
const nameOnServer = async ({ id } = member) => (await server.superuser.collection('users').getOne(id)).name;

beforeEach(async () => {
  member = await server.member();
  await phone.signIn(member);
});

test.each(Object.keys(FAULTS))(
  'with %s nothing counts as sent, and the write goes through afterwards',
  async (fault) => {
    await rename('Hawa');
    faults.once('/api/jamaa/writes/*', FAULTS[fault]);
    await expect(phone.sendWaiting()).rejects.not.toHaveProperty('reason');
    expect(await phone.states()).toEqual(['waiting']);
    await phone.sync();
    expect([await phone.states(), await nameOnServer(), phone.useSession.getState().member.name]).toEqual([
      ['landed'],
      'Hawa',
      'Hawa',
    ]);
  },
);

test('our server’s answer to another write does not count as sent', async () => {
  await rename('Hawa');
  faults.once('/api/jamaa/writes/*', () =>
    HttpResponse.json({ id: 'another', outcome: 'received' }, { headers: OURS }),
  );
  await expect(phone.sendWaiting()).rejects.toThrow();
  expect(await phone.states()).toEqual(['waiting']);
  await phone.sync();
});

test('a refusal keeps what was typed and its reason, and blocks nothing behind it', async () => {
  await rename('Typed with care', '123');
  await rename('Hawa');
  await phone.sync();
  const [refused, next] = await phone.entriesOf(member.id);
  expect(refused).toMatchObject({
    state: 'refused',
    payload: { name: 'Typed with care' },
    refusal: { message: 'Phone number must be 10 to 15 digits.' },
  });
  expect([next.state, await nameOnServer()]).toEqual(['landed', 'Hawa']);
});

test('a write outlives an expired session, and goes when that member signs in', async () => {
  const password = `${PASSWORD}2`;
  await rename('Hawa');
  await server.superuser.collection('users').update(member.id, { password, passwordConfirm: password });
  await phone.sendWaiting().catch(phone.endDeadSession);
  expect(phone.useSession.getState()).toMatchObject({ expired: true });
  expect(await phone.states()).toEqual(['waiting']);
  await phone.signIn(member, { password });
  await phone.sync();
  expect(await nameOnServer()).toBe('Hawa');
});

test('it is never sent under another account, and is dropped only with consent', async () => {
  const other = await server.member();
  await rename('Hawa');
  expect(await phone.signIn(other, { agree: false })).toBe(false);
  expect([await phone.states(), phone.useSession.getState().member.id]).toEqual([['waiting'], member.id]);
  await phone.signIn(other);
  await phone.sync();
  expect([await phone.states(), await nameOnServer(), await nameOnServer(other)]).toEqual([[], 'Amina', 'Amina']);
});

test('a received write is sent again after a restore, even if the phone had not pulled since', async () => {
  await phone.sync();
  const restore = await server.backUp();
  await rename('Hawa');
  await phone.sendWaiting();
  await restore();
  expect(await nameOnServer()).toBe('Amina');
  await phone.sync();
  expect(await nameOnServer()).toBe('Hawa');
  expect(await phone.entriesOf(member.id)).toMatchObject([{ state: 'landed', recovered: true }]);
});

test('received writes are kept for 30 days, and waiting ones for as long as it takes', async () => {
  await rename('Received');
  await phone.sync();
  await rename('Waiting');
  const { credentials, reply } = await phone.pullAll();
  await phone.recoverLostWrites(credentials, { ...reply, now: reply.now + 29 * DAY });
  expect(await phone.states()).toEqual(['landed', 'waiting']);
  await phone.recoverLostWrites(credentials, { ...reply, now: reply.now + 31 * DAY });
  expect(await phone.states()).toEqual(['waiting']);
});

test('the token is renewed after a day, and a failed renewal signs nobody out', async () => {
  const old = { ...(await phone.readCredentials()), refreshedAt: Date.now() - 2 * DAY };
  await phone.writeCredentials(old);
  faults.once('/auth-refresh', FAULTS['a Wi-Fi portal']);
  await phone.refreshTokenDaily(old);
  expect(await phone.readCredentials()).toEqual(old);
  await phone.refreshTokenDaily(old);
  expect((await phone.readCredentials()).refreshedAt).toBeGreaterThan(Date.now() - DAY);
});

test('after a restore, what the server lost goes before what was written since', async () => {
  const restore = await server.backUp();
  await rename('First');
  await phone.sync();
  await restore();
  await rename('Second');
  await phone.sync();
  expect([await nameOnServer(), await phone.states()]).toEqual(['Second', ['landed', 'landed']]);
});

test.each([
  ['a write', '/api/jamaa/writes/*', () => phone.sendWaiting()],
  ['the question about receipts', '/api/jamaa/receipts/missing', () => phone.sendWaiting()],
  ['a pull', '/api/jamaa/pull', () => phone.pullAll()],
])('when PocketBase 0.42 answers %s with its own 401, the phone learns why', async (_, path, act) => {
  await rename('Received');
  await phone.sendWaiting();
  await rename('Waiting');
  await server.superuser.collection('users').delete(member.id);
  // Else our own route would give the reason first.
  if (path.includes('writes'))
    faults.once('/receipts/missing', () => HttpResponse.json({ missing: [], epoch: '' }, { headers: OURS }));
  faults.once(path, () => HttpResponse.json(BARE_401, { status: 401 }));
  await expect(act()).rejects.toMatchObject({ reason: 'deleted' });
});
