import { beforeEach, expect, test } from 'vitest';
import { openPhone } from '../support/phone';
import { anOrder, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const phone = await openPhone(server);
const { withLock } = await import('@/data/store/lock');
const { isSomeoneSignedIn } = await import('@/data/session/restore-session');
const users = server.superuser.collection('users');
const product = await server.product();
const password = `${PASSWORD}2`;
let member;

const changePasswordElsewhere = () => users.update(member.id, { password, passwordConfirm: password });
const open = () => phone.pullAll().catch(phone.endDeadSession);
const order = () => phone.submitWrite('order.place', anOrder(product));
const shown = async () => ({
  member: phone.useSession.getState().member?.id,
  orders: (await phone.list('orders')).total,
});
const NOTHING = { member: undefined, orders: 0 };

/** Gives the phone a token whose time has run out. */
async function lapse() {
  const { token } = (await users.impersonate(member.id, 1)).authStore;
  await phone.writeCredentials({ ...(await phone.readCredentials()), token });
  await expect.poll(() => open().then(() => phone.useSession.getState().expired)).toBe(true);
}

beforeEach(async () => {
  member = await server.member();
  await phone.signIn(member);
  await order();
  await phone.sync();
});

test('a session that was ended on purpose hides the member’s data, and keeps their unsent work for them', async () => {
  await order();
  await changePasswordElsewhere();
  await open();
  expect(await shown()).toEqual(NOTHING);
  expect(JSON.stringify(phone.useLaunchCopy.getState())).not.toContain(member.email);
  expect(await phone.signIn(server.admin, { agree: false })).toBe(false);

  await phone.signIn(member, { password });
  await phone.sync();
  expect(await shown()).toEqual({ member: member.id, orders: 2 });
  expect(phone.useStorageFault.getState().fault).toBeUndefined();
});

test('a phone whose session has ended is wiped when the account is deleted afterwards', async () => {
  await changePasswordElsewhere();
  await open();
  await users.delete(member.id);
  await phone.checkEndedSession();
  expect([await shown(), await phone.states(), await phone.readCredentials()]).toEqual([NOTHING, [], undefined]);
  expect(phone.useSession.getState()).toMatchObject({ expired: false, removed: true });
});

test('a session that only ran out still reads, until the password is changed', async () => {
  await lapse();
  await phone.checkEndedSession();
  expect(await shown()).toEqual({ member: member.id, orders: 1 });
  await changePasswordElsewhere();
  await phone.checkEndedSession();
  expect(await shown()).toEqual(NOTHING);
});

test('Logout clears the screen at once, while another tab holds the store', async () => {
  const release = await new Promise((held) => withLock('store', () => new Promise(held)));
  const signingOut = phone.signOut();
  try {
    await expect.poll(() => phone.useSession.getState().member, { timeout: 3000 }).toBeNull();
  } finally {
    release();
  }
  await signingOut;
  expect([await shown(), await phone.states()]).toEqual([NOTHING, []]);
});

test('a Logout that was cut off is finished when the app next opens', async () => {
  await phone.writeCredentials({ ...(await phone.readCredentials()), leaving: true });
  phone.resetLaunchCopy(null);
  expect(await withLock('store', isSomeoneSignedIn)).toBe(false);
  expect([await shown(), await phone.states()]).toEqual([NOTHING, []]);
});
