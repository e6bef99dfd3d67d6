import { createHmac } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { ADMIN_EMAIL, newId, PASSWORD, picture } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';
import { linkIn, startSmtp } from '../support/smtp';

const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer(smtp.env);
const users = server.guest().collection('users');
const NEW = `${PASSWORD}2`;

const makeLink = async ({ id }, maker = server.admin) =>
  (await maker.send(`/api/jamaa/members/${id}/link`, { method: 'POST' })).path.split('#')[1];
const withdraw = ({ id }) => server.ask(`members/${id}/link`, undefined, 'DELETE');
const use = (token) => users.confirmPasswordReset(token, NEW, NEW);
const entriesAbout = ({ id }) =>
  server.admin.collection('audit').getFullList({ filter: `memberId = "${id}" && topic = "link"`, sort: '@rowid' });

/** What the page is told on opening, and whether the link then sets a password. */
async function tryLink(token) {
  const { body } = await server.call('/api/jamaa/link', { method: 'POST', body: { token } });
  return {
    opens: body.works,
    sets: await use(token).catch(({ response }) => (response.data.token ? false : response)),
  };
}
const WORKS = { opens: true, sets: true };
const DEAD = { opens: false, sets: false };

async function mailedTo(email) {
  const find = () => smtp.inbox.find(({ to }) => to.text === email);
  await expect.poll(find).toBeDefined();
  return linkIn(find()).split('#')[1];
}
async function anAdmin() {
  const admin = await server.member();
  await server.setRole(admin, 'admin');
  return admin;
}
async function invited() {
  const email = `${newId()}@example.org`;
  return { email, ...(await server.ask('members', { name: 'Hawa', email })) };
}

/** A link as 0.2.0 made it, which names neither its maker nor its generation. */
async function linkOf020({ id, email }) {
  const { rows } = await server.sql(`SELECT tokenKey || (options ->> '$.passwordResetToken.secret'), _collections.id
    FROM users, _collections WHERE users.id = '${id}' AND _collections.name = 'users'`);
  const [[key, collectionId]] = rows;
  const claims = { type: 'passwordReset', id, collectionId, login: email, exp: Math.floor(Date.now() / 1000) + 600 };
  const signed = [{ alg: 'HS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${createHmac('sha256', key).update(signed).digest('base64url')}`;
}

test.each([
  ['is demoted', (maker) => server.setRole(maker, 'user')],
  [
    'is demoted, and then reinstated',
    (maker) => server.setRole(maker, 'user').then(() => server.setRole(maker, 'admin')),
  ],
  [
    'changes their password',
    (maker) =>
      maker.collection('users').update(maker.id, { oldPassword: PASSWORD, password: NEW, passwordConfirm: NEW }),
  ],
  ['is deleted', ({ id }) => server.ask(`members/${id}`, undefined, 'DELETE')],
])('a link dies when its maker %s', async (_, fall) => {
  const [maker, chair] = [await anAdmin(), await anAdmin()];
  const token = await makeLink(chair, maker);
  await fall(maker);
  expect(await tryLink(token)).toEqual(DEAD);
});

test('a link dies when its member gains rights that its maker lacks', async () => {
  const [secretary, member] = [await server.member(), await server.member()];
  await server.grant(secretary, ['members.manage']);
  const token = await makeLink(member, secretary);
  await server.setRole(member, 'admin');
  expect(await tryLink(token)).toEqual(DEAD);
});

test('only the newest link works, and only once', async () => {
  const member = await server.member();
  const [older, newer] = [await makeLink(member), await makeLink(member, server.superuser)];
  expect([await tryLink(older), await tryLink(newer), await tryLink(newer)]).toEqual([DEAD, WORKS, DEAD]);
});

test('withdrawing ends a member’s links, mailed ones too, and nobody else’s', async () => {
  const [member, other, newcomer] = [await server.member(), await server.member(), await invited()];
  const [copied, others] = [await makeLink(member), await makeLink(other)];
  await users.requestPasswordReset(member.email);
  const mailed = [await mailedTo(member.email), await mailedTo(newcomer.email)];
  for (const one of [member, newcomer]) await withdraw(one);
  expect(await Promise.all([copied, ...mailed, others].map(tryLink))).toEqual([DEAD, DEAD, DEAD, WORKS]);
});

test('after a withdrawal a member can still reset their own password by mail', async () => {
  const member = await server.member();
  await withdraw(member);
  await users.requestPasswordReset(member.email);
  expect(await tryLink(await mailedTo(member.email))).toEqual(WORKS);
});

test('a stranger who asks for a reset does not end the link that an admin made', async () => {
  const member = await server.member();
  const token = await makeLink(member);
  await users.requestPasswordReset(member.email);
  await mailedTo(member.email);
  expect(await tryLink(token)).toEqual(WORKS);
});

test('a link of 0.2.0 works unless it was withdrawn', async () => {
  const [kept, withdrawn] = [await server.member(), await server.member()];
  const tokens = [await linkOf020(kept), await linkOf020(withdrawn)];
  await withdraw(withdrawn);
  expect(await Promise.all(tokens.map(tryLink))).toEqual([WORKS, DEAD]);
});

test('a withdrawn link stays dead whatever else the request holds', async () => {
  const [member, other] = [await server.member(), await server.member()];
  const [dead, live] = [await makeLink(member), await makeLink(other)];
  await withdraw(member);
  for (const tokens of [{ Token: dead }, { token: live, Token: dead }]) {
    const body = { ...tokens, password: NEW, passwordConfirm: NEW };
    await server.call('/api/collections/users/confirm-password-reset', { method: 'POST', body });
  }
  expect((await server.signIn(member.email)).id).toBe(member.id);
});

test('the record says who made a link, who withdrew it, and whose link was used', async () => {
  const member = await server.member();
  await makeLink(member);
  await withdraw(member);
  await use(await makeLink(member));
  const by = `Admin (${ADMIN_EMAIL})`;
  expect((await entriesAbout(member)).map(({ what, by }) => [what, by])).toEqual([
    ['Made a password reset link for “Amina”', by],
    ['Withdrew the password links of “Amina”', by],
    ['Made a password reset link for “Amina”', by],
    ['Set the password of “Amina” with a link', `Whoever had the link from ${by}`],
  ]);
});

test('a password that is too long in bytes is refused by its limit, wherever one is set', async () => {
  const member = await server.member();
  const password = 'س'.repeat(40);
  const twice = { password, passwordConfirm: password };
  const token = await makeLink(member);
  const account = { name: 'Hawa', phone: '0772123456', email: `${newId()}@example.org`, ...twice };
  for (const request of [
    () => users.create(account),
    () => users.create({ ...account, avatar: picture() }),
    () => server.superuser.collection('users').create(account),
    () => server.superuser.collection('_superusers').create(account),
    () => member.collection('users').update(member.id, { oldPassword: PASSWORD, ...twice }),
    () => server.superuser.collection('users').update(member.id, twice),
    () => users.confirmPasswordReset(token, password, password),
  ])
    expect(await refusal(request())).toEqual({ password: expect.stringContaining('at most 36 letters') });
  expect(await users.confirmPasswordReset(token, password.slice(4), password.slice(4))).toBe(true);
});
