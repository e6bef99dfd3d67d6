import { expect, test } from 'vitest';
import { newId, PASSWORD, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';

const server = await sharedServer();
const roleOf = async ({ id }) => (await server.superuser.collection('users').getOne(id)).role;

test.each([{ role: 'admin' }, { 'role+': 'admin' }, { '+role': ['admin'] }])(
  'nobody gives themselves a role with %j',
  async (claim) => {
    await expect(server.member(claim)).rejects.toMatchObject({ status: 400 });
    const member = await server.member();
    await expect(member.collection('users').update(member.id, claim)).rejects.toMatchObject({ status: 404 });
    await server.write(member, 'profile.update', { name: 'Amina', phone: '0772123456', ...claim });
    expect(await roleOf(member)).toBe('');
  },
);

test("a member's own edits never undo a demotion that races with them", async () => {
  const member = await server.member();
  for (let round = 0; round < 10; round++) {
    await server.superuser.collection('users').update(member.id, { role: 'admin' });
    const edits = Array.from({ length: 6 }, () => member.collection('users').update(member.id, { name: newId() }));
    await Promise.allSettled([server.superuser.collection('users').update(member.id, { role: 'user' }), ...edits]);
    expect(await roleOf(member)).toBe('user');
  }
});

test('nobody marks themselves as verified or as coming from Google', async () => {
  await expect(server.member({ verified: true })).rejects.toMatchObject({ status: 400 });
  expect((await server.member({ fromGoogle: true })).authStore.record.fromGoogle).toBe(false);
});

test('an email is one account whatever its case and spaces', async () => {
  const details = { name: 'Amina', phone: '0772123456', password: PASSWORD, passwordConfirm: PASSWORD };
  const { id } = await server
    .guest()
    .collection('users')
    .create({ ...details, email: 'Amina@Example.org ' });
  expect((await server.signIn('amina@example.org')).id).toBe(id);
  expect((await server.signIn('AMINA@example.org')).id).toBe(id);
  expect(await refusal(server.member({ email: 'AMINA@EXAMPLE.ORG' }))).toHaveProperty('email');
});

test('sign-up names what is missing, and tidies the rest', async () => {
  expect(await refusal(server.member({ name: ' ', phone: '' }))).toEqual({
    name: 'Name is required.',
    phone: 'Phone number is required.',
  });
  expect(await refusal(server.member({ phone: '12345' }))).toEqual({ phone: 'Phone number must be 10 to 15 digits.' });
  const { record } = (await server.member({ name: ' عائشة\r\n Nakato ', phone: '+256 772-123456' })).authStore;
  expect(record).toMatchObject({ name: 'عائشة Nakato', phone: '0772123456' });
});

test('a token lasts 180 days', async () => {
  const { exp } = JSON.parse(Buffer.from((await server.member()).token.split('.')[1], 'base64url'));
  expect(Math.round((exp - Date.now() / 1000) / 86_400)).toBe(180);
});

test('a profile photo is for its owner, and stays out of the browser cache', async () => {
  const [owner, other] = [await server.member(), await server.member()];
  const { avatar } = await owner.collection('users').update(owner.id, { avatar: picture() });
  const fetchAs = async (viewer) =>
    server.call(`/api/files/users/${owner.id}/${avatar}?token=${viewer ? await viewer.files.getToken() : ''}`);
  const own = await fetchAs(owner);
  expect([own.status, own.headers.get('Cache-Control')]).toEqual([200, 'private, no-store']);
  expect([(await fetchAs(other)).status, (await fetchAs(null)).status]).toEqual([404, 404]);
});
