import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test, vi } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { aLine, anEvent, anOrder, aProduct, aQuiz, aResource, newId, PASSWORD, picture } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer({ RATE_LIMITS: 'true', APP_URL: 'https://msa.example.org' });
const { admin } = server;
const [member, product] = [await server.member(), await server.product()];

const bytes = (megabytes, start) => new File([start, Buffer.alloc(megabytes * 1024 * 1024)], 'big');
const JPEG = Buffer.from('ffd8ffe000104a464946', 'hex');
const create = (collection, values) =>
  admin
    .collection(collection)
    .create(values)
    .catch(({ response }) => JSON.stringify(response));
const write = async (...args) => (await server.write(member, ...args)).text;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const signIn = (identity, password, { collection = 'users', from = '' } = {}) =>
  server.call(`/api/collections/${collection}/auth-with-password`, {
    method: 'POST',
    body: { identity, password },
    headers: { 'X-Test-Address': from },
  });

test.each([
  ['a picture', 'the limit is 20 MB', () => create('events', anEvent({ image: bytes(21, JPEG) }))],
  [
    'a profile photo',
    'the limit is 20 MB',
    () => write('profile.update', { name: 'A', phone: '0772123456' }, { files: { photo: bytes(21, JPEG) } }),
  ],
  ['a PDF', 'the limit is 50 MB', () => create('resources', aResource({ file: bytes(51, '%PDF-1.7') }))],
  [
    'pictures of a product',
    'at most 10 pictures',
    () => create('products', aProduct({ images: times(11, () => picture()) })),
  ],
  ['a message', 'at most 5,000 characters', () => write('message.send', { message: 'a'.repeat(5001) })],
  ['a huge message', 'at most 256 kB', () => write('message.send', { message: 'a'.repeat(10_000_000) })],
  [
    'lines',
    'at most 50 different',
    () => write('order.place', anOrder(product, { lines: times(1000, (size) => aLine(product, { size: `${size}` })) })),
  ],
  [
    'a quantity',
    'from 1 to 99',
    () => write('order.place', anOrder(product, { lines: [aLine(product, { quantity: 100 })] })),
  ],
  [
    'questions',
    'at most 200 questions',
    () => create('quizzes', aQuiz({ questions: times(10_000, () => aQuiz().questions[0]) })),
  ],
  ['a huge record', 'at most 3 MB', () => create('events', anEvent({ description: 'a'.repeat(10_000_000) }))],
  [
    'a batch of an import',
    '1 to 100',
    () => server.ask('members/import', { members: times(101, () => ({})) }).catch(String),
  ],
])('too much of %s is refused by its limit, and nothing is stored', async (_what, limit, attempt) => {
  const stored = async () => (await server.sql('SELECT MAX(seq) FROM _jamaa_changes')).rows;
  const before = await stored();
  expect(await attempt()).toContain(limit);
  expect(await stored()).toEqual(before);
});

test.each([
  ['a write', 'PUT', `/api/jamaa/writes/${newId()}`, 10],
  ['an import', 'POST', '/api/jamaa/members/import', 10],
  ['an upload', 'POST', '/api/collections/resources/records', 1000],
])('%s that is far too large is refused before most of it is sent', async (_what, method, path, megabytes) => {
  const headers = { Authorization: admin.token, 'Content-Length': megabytes * 1024 * 1024 };
  const unfinished = request(server.address + path, { method, headers, agent: false }).on('error', () => {});
  unfinished.write(Buffer.alloc(600 * 1024, 'a'));
  const [{ statusCode }] = await once(unfinished, 'response');
  unfinished.destroy();
  expect(statusCode).toBe(413);
});

test('guessing one password is slowed, even in parallel, while everyone else at that address signs in', async () => {
  const victim = await server.member();
  const guesses = await Promise.all(
    times(20, (index) => signIn(index % 2 ? victim.email : victim.email.toUpperCase(), `guess ${index}`)),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([...times(5, () => 400), ...times(15, () => 429)]);
  const refused = await signIn(victim.email, PASSWORD);
  expect([refused.body.message, Number(refused.headers.get('Retry-After')) > 0]).toEqual([
    expect.stringMatching(/^Too many wrong passwords: after 5, each one brings a wait\. Try again in \d+ seconds/),
    true,
  ]);
  expect((await signIn(member.email, PASSWORD)).status).toBe(200);
  expect((await server.call('/api/jamaa/pull', { as: victim })).status).toBe(200);

  const { path } = await server.ask(`members/${victim.id}/link`);
  await server.guest().collection('users').confirmPasswordReset(path.split('#')[1], PASSWORD, PASSWORD);
  expect((await signIn(victim.email, PASSWORD)).status).toBe(200);
});

test('so is guessing from many addresses, at the dashboard, and with a borrowed session', async () => {
  await server.superuser.settings.update({ trustedProxy: { headers: ['X-Test-Address'] } });
  const lastOf = async (count, attempt) =>
    (await Promise.all(times(count, attempt))).filter(({ status }) => status === 429).length;
  expect(await lastOf(32, (index) => signIn('nobody@example.org', 'guess', { from: `192.0.2.${index + 1}` }))).toBe(2);
  const [email, dashboard] = [`${newId()}@example.org`, { collection: '_superusers' }];
  await server.superuser.collection('_superusers').create({ email, password: PASSWORD, passwordConfirm: PASSWORD });
  expect(await lastOf(6, () => signIn(email, 'guess', dashboard))).toBe(1);
  const superusers = server.guest().collection('_superusers');
  await superusers.requestPasswordReset(email);
  const folder = join(server.dataDir, 'mail');
  const mails = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const mail = await vi.waitFor(() => simpleParser(mails().find((text) => text.includes(email))), 10_000);
  await superusers.confirmPasswordReset(mail.html.match(/ey[\w-]+\.[\w-]+\.[\w-]+/)[0], PASSWORD, PASSWORD);
  expect((await signIn(email, PASSWORD, dashboard)).status).toBe(200);

  const [first, second] = [await server.member(), await server.member()];
  const change = { oldPassword: 'a guess', password: PASSWORD, passwordConfirm: PASSWORD };
  expect(
    await lastOf(6, () =>
      server.call(`/api/collections/users/records/${first.id}`, { as: first, method: 'PATCH', body: change }),
    ),
  ).toBe(1);
  expect(
    await lastOf(6, () =>
      server.call('/api/jamaa/account/delete', { as: second, method: 'POST', body: { password: 'a guess' } }),
    ),
  ).toBe(1);
});

test('300 students sign in from one address, a third after a typo, and a flood from it is stopped', async () => {
  const emails = times(300, () => `${newId()}@example.org`);
  for (let start = 0; start < 300; start += 100)
    await server.ask('members/import', {
      members: emails.slice(start, start + 100).map((email) => ({ name: 'Student', email })),
    });
  await server.sql(
    `UPDATE users SET password = (SELECT password FROM users WHERE id = '${(await server.member()).id}') WHERE name = 'Student'`,
  );
  const campus = { from: '198.51.100.1' };
  const statuses = new Set();
  for (const [index, email] of emails.entries()) {
    if (index % 3 === 0) await signIn(email, 'a typo', campus);
    statuses.add((await signIn(email, PASSWORD, campus)).status);
  }
  expect([...statuses]).toEqual([200]);

  const ask = () =>
    server.call('/api/collections/users/request-password-reset', {
      method: 'POST',
      body: {},
      headers: { 'X-Test-Address': campus.from },
    });
  let asked = 0;
  while ((await ask()).status !== 429 && asked < 1000) asked++;
  expect(asked).toBe(300);
  expect((await ask()).body.message).toContain(
    'too many requests for a password reset: the limit is 300 in 600 seconds',
  );
});

test('too many messages are put off, not refused, and one that was received is still answered', async () => {
  const writer = await server.member();
  const ids = times(31, newId);
  const send = (id) => server.write(writer, 'message.send', { message: 'Salaam' }, { id });
  for (const id of ids.slice(0, 30)) await send(id);
  expect(await send(ids[30])).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('too many messages') },
  });
  expect((await send(ids[0])).body.outcome).toBe('received');
  expect((await writer.send('/api/jamaa/receipts/missing', { method: 'POST', body: { ids } })).missing).toEqual([
    ids[30],
  ]);
});

test('pages carry the security headers', async () => {
  expect(Object.fromEntries((await server.call('/')).headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'permissions-policy': expect.stringContaining('geolocation=(self)'),
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  });
});

test('a record’s size is refused before any other hook looks at it, at every start', async () => {
  const { id } = await admin.collection('events').create(anEvent());
  const headers = { 'X-Base-Version': 'stale' };
  const update = admin.collection('events').update(id, { image: bytes(21, JPEG) }, { headers });
  await expect(update).rejects.toThrow('the limit is 20 MB');
  expect(readdirSync(inProject('pb_hooks')).filter((name) => name.endsWith('.pb.js'))).toEqual(['main.pb.js']);
});
