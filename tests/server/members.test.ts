import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { anEvent, newId, PASSWORD, startServer } from '../support/server';
import { refusal, sharedServer } from '../support/shared-server';
import { linkIn, startSmtp } from '../support/smtp';

const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer(smtp.env);
const { admin, superuser, ask } = server;

const person = (values = {}) => ({ name: 'Hawa', email: `${newId()}@example.org`, ...values });
const listed = ({ id }) => admin.collection('members').getOne(id);
const counted = async () => (await server.pull()).memberCount;
const useLink = (link, password = PASSWORD) =>
  server.guest().collection('users').confirmPasswordReset(link.split('#')[1], password, password);
const daysLeft = (link) =>
  (JSON.parse(Buffer.from(link.split('.').at(-2), 'base64url')).exp - Date.now() / 1000) / 86_400;
const mailTo = (email) => smtp.inbox.filter(({ to }) => to.text === email);

test('an added member is invited by mail, and counted only once they have signed in', async () => {
  const [before, hawa] = [await counted(), person()];
  const added = await ask('members', { ...hawa, email: ` ${hawa.email.toUpperCase()}` });
  await expect.poll(() => mailTo(hawa.email)).toHaveLength(1);
  const link = linkIn(mailTo(hawa.email)[0]);
  expect([added.mailed, Math.round(daysLeft(link))]).toEqual([true, 14]);
  await expect(server.signIn(hawa.email)).rejects.toMatchObject({ status: 400 });
  await useLink(link);
  expect(await counted()).toBe(before);
  await server.signIn(hawa.email);
  expect([await counted(), (await listed(added)).verified]).toEqual([before + 1, true]);
  await expect(useLink(link)).rejects.toMatchObject({ status: 400 });
  await ask(`members/${added.id}`, undefined, 'DELETE');
  expect(await counted()).toBe(before);
});

test('a copied link sets a password without vouching for the email', async () => {
  const member = await server.member();
  const { kind, path } = await ask(`members/${member.id}/link`);
  expect([kind, Math.round(daysLeft(path))]).toEqual(['reset', 1]);
  await useLink(path, `${PASSWORD}2`);
  expect((await server.call('/api/jamaa/pull', { as: member })).status).toBe(401);
  expect((await listed(member)).verified).toBe(false);
});

test('adding and editing name what is missing or taken', async () => {
  const [member, other] = [await server.member(), await server.member()];
  const edit = (body) => ask(`members/${member.id}`, body, 'PATCH');
  expect(await refusal(ask('members', { name: ' ' }))).toEqual({
    name: 'Name is required.',
    email: 'Email is required.',
  });
  for (const request of [
    ask('members', person({ email: other.email.toUpperCase() })),
    edit({ email: other.email }),
  ].map(refusal))
    expect(await request).toEqual({ email: 'A member has this email already.' });
  expect(await refusal(edit({ role: 'owner' }))).toHaveProperty('role');
  const { updated } = await listed(member);
  await edit({ name: 'Zainab' });
  expect(await listed(member)).toMatchObject({ name: 'Zainab', phone: '0772123456', email: member.email });
  const stale = { as: admin, method: 'PATCH', body: { name: 'Old' }, headers: { 'X-Base-Version': updated } };
  expect((await server.call(`/api/jamaa/members/${member.id}`, stale)).status).toBe(409);
});

test('an import run again, or twice at once, adds and invites nobody twice', async () => {
  const known = await server.member();
  const [first, second] = [person(), person()];
  const members = [first, second, { ...first, name: 'Twin' }, person({ email: known.email })];
  expect(await ask('members/known', { emails: [first.email, known.email.toUpperCase()] })).toEqual({
    known: [known.email],
  });
  const replies = await Promise.all([1, 2].map(() => ask('members/import', { members, invite: true })));
  expect(replies.map(({ added }) => added).sort()).toEqual([0, 2]);
  expect((await listed(known)).name).toBe('Amina');
  await expect.poll(() => mailTo(first.email)).toHaveLength(1);
  expect((await server.sql('SELECT address FROM _jamaa_mail WHERE tries = 0')).rows).toEqual([[second.email]]);
  await expect(ask('members/import', { members: [person(), person({ name: '' })] })).rejects.toThrow(
    'Member 2: Name is required.',
  );
});

test('a corrected email gets the invitation, and the wrong one loses its mail and its Google account', async () => {
  const [typo, right] = [person(), person()];
  await ask('members/import', { members: [person(), person(), typo], invite: true });
  const { id } = await ask('members', typo);
  await superuser
    .collection('_externalAuths')
    .create({ collectionRef: '_pb_users_auth_', recordRef: id, provider: 'google', providerId: '7' });
  await ask(`members/${id}`, { email: right.email }, 'PATCH');
  await expect.poll(() => mailTo(right.email)).toHaveLength(1);
  await useLink(linkIn(mailTo(right.email)[0]));
  expect([
    mailTo(typo.email),
    (await server.sql(`SELECT id FROM _jamaa_mail WHERE address = '${typo.email}'`)).rows,
  ]).toEqual([[], []]);
  expect(await superuser.collection('_externalAuths').getFullList()).toEqual([]);
});

test('the last admin can be neither removed nor demoted, by any route', async () => {
  const users = superuser.collection('users');
  for (const attempt of [
    () => server.setRole(admin, 'user'),
    () => server.setRole(admin, 'shopkeeper'),
    () => ask(`members/${admin.id}`, undefined, 'DELETE'),
    () => ask('account/delete', { password: PASSWORD }),
    () => users.update(admin.id, { role: '' }),
    () => users.delete(admin.id),
    () => server.sql("UPDATE users SET role = 'user'"),
    () => server.sql("DELETE FROM users WHERE role = 'admin'"),
  ]) {
    const { response } = await attempt().catch((error) => error);
    expect(JSON.stringify(response), String(attempt)).toContain('last admin');
  }
  await expect(superuser.collections.truncate('users')).rejects.toMatchObject({ status: 400 });
  expect((await listed(admin)).role).toBe('admin');
});

test('two admins who demote each other at once leave one', async () => {
  const other = await server.member();
  for (let round = 0; round < 5; round++) {
    for (const { id } of [admin, other]) await superuser.collection('users').update(id, { role: 'admin' });
    const demote = (as, { id }) =>
      server.call(`/api/jamaa/members/${id}`, { as, method: 'PATCH', body: { role: 'user' } });
    await Promise.all([demote(admin, other), demote(other, admin)]);
    expect(await superuser.collection('users').getFullList({ filter: 'role = "admin"' })).toHaveLength(1);
  }
  await superuser.collection('users').update(admin.id, { role: 'admin' });
  await server.setRole(other, 'user');
});

test('nobody sets their own times, and agreement is stored only where it was given', async () => {
  const past = '2020-01-01 00:00:00.000Z';
  const member = await server.member({ agreedAt: past, firstSignIn: past });
  await member.collection('users').update(member.id, { agreedAt: past, firstSignIn: '' });
  const isNow = expect.toSatisfy((time) => Date.now() - Date.parse(time) < 60_000);
  expect(await listed(member)).toMatchObject({ agreedAt: '', firstSignIn: isNow });
  expect((await listed(await server.member({ agreed: true }))).agreedAt).toEqual(isNow);
});

test('a member downloads all of their own data and none of anyone else’s, and deletes it with their password', async () => {
  const [member, other, product] = [
    await server.member({ name: 'Safiya' }),
    await server.member(),
    await server.product(),
  ];
  const event = await admin.collection('events').create(anEvent());
  await server.order(member, product, { address: 'Her hall' });
  await server.order(other, product, { address: 'Not hers' });
  await server.write(member, 'message.send', { message: 'Her words' });
  await server.write(member, 'event.reply', { event: event.id, coming: true });
  const { body, text } = await server.call('/api/jamaa/account', { as: member });
  expect(body).toMatchObject({
    users: [{ name: 'Safiya', email: member.email }],
    orders: [{ address: 'Her hall' }],
    messages: [{ message: 'Her words' }],
    rsvps: [{ title: 'Quran circle' }],
  });
  expect(text).not.toMatch(/Not hers|tokenKey|\$2a/);

  const leave = (password) => member.send('/api/jamaa/account/delete', { method: 'POST', body: { password } });
  expect(await refusal(leave('a guess'))).toEqual({ password: 'This is not your password.' });
  await leave(PASSWORD);
  const tables = (await server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")).rows.flat();
  const everything = await Promise.all(tables.map((table) => server.sql(`SELECT * FROM "${table}"`)));
  expect(JSON.stringify(everything)).toContain('Not hers');
  expect(JSON.stringify(everything)).not.toMatch(new RegExp(`Safiya|Her hall|Her words|${member.email}`));
});

test('delete all needs the words and a backup, and spares admins and whoever joins meanwhile', async () => {
  const own = await startServer();
  onTestFinished(own.close);
  const count = async () => (await own.admin.collection('members').getList()).totalItems;
  const [second, doomed] = [await own.member(), await own.member()];
  await own.setRole(second, 'admin');
  await own.ask('members/import', { members: Array.from({ length: 70 }, () => person()) });
  await expect(own.ask('members/delete-all', { confirm: 'yes' })).rejects.toThrow('Type “delete all”');
  await expect(
    own.ask('members/delete-all', { before: '2099-01-01 00:00:00.000Z', ticket: 'made up' }),
  ).rejects.toThrow('lapsed');
  const backups = join(own.dataDir, 'backups');
  rmSync(backups, { recursive: true, force: true });
  writeFileSync(backups, 'A file where the folder should be.');
  await expect(own.ask('members/delete-all', { confirm: 'delete all' })).rejects.toThrow('Nobody was deleted');
  expect(await count()).toBe(73);

  rmSync(backups);
  const { before, ticket, backup, left } = await own.ask('members/delete-all', { confirm: 'Delete ALL ' });
  expect(readdirSync(backups)).toContain(backup);
  expect(Buffer.from(unzipSync(readFileSync(join(backups, backup)))['data.db']).includes(doomed.email)).toBe(true);
  await own.member();
  const step = async () => (await own.ask('members/delete-all', { before, ticket })).left;
  expect([left, await step(), await step(), await step(), await count()]).toEqual([71, 46, 21, 0, 3]);
  expect((await own.call('/api/jamaa/pull', { as: doomed })).body.reason).toBe('deleted');
});
