import { expect, test } from 'vitest';
import { anOrder, newId, picture } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const edit = (as, values = {}, options = {}) =>
  server.write(as, 'profile.update', { name: 'Edited', phone: '0700 111 222', ...values }, options);
const profileOf = (member) => member.collection('users').getOne(member.id);

test('a write is applied once, however often and however late it arrives', async () => {
  const [member, id] = [await server.member(), newId()];
  const answers = await Promise.all(Array.from({ length: 10 }, () => edit(member, {}, { id })));
  for (const { status, body } of answers) expect([status, body.id, body.outcome]).toEqual([200, id, 'received']);
  await edit(member, { name: 'Later' });
  await edit(member, {}, { id });
  expect(await profileOf(member)).toMatchObject({ name: 'Later', phone: '0700111222' });
});

test('a refusal names the write and the field, changes nothing, and is final', async () => {
  const [member, id] = [await server.member(), newId()];
  const { status, body } = await edit(member, { phone: '123' }, { id });
  expect(status).toBe(422);
  expect(body).toMatchObject({
    id,
    outcome: 'refused',
    refusal: { fields: { phone: 'Phone number must be 10 to 15 digits.' } },
  });
  expect((await edit(member, {}, { id })).body.outcome).toBe('refused');
  expect((await profileOf(member)).name).toBe('Amina');
});

test('a photo is stored, judged by its content, and removed', async () => {
  const member = await server.member();
  await edit(member, {}, { files: { photo: picture() } });
  const { avatar } = await profileOf(member);
  expect(avatar).toMatch(/\.webp$/);
  const svg = new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'me.jpg', { type: 'image/jpeg' });
  expect((await edit(member, { name: 'No' }, { files: { photo: svg } })).body.refusal.fields.photo).toMatch(
    /not a picture/,
  );
  expect(await profileOf(member)).toMatchObject({ avatar, name: 'Edited' });
  await edit(member, { removePhoto: true });
  expect((await profileOf(member)).avatar).toBe('');
});

test("a write is never applied under another account, and one member's receipt says nothing to another", async () => {
  const [member, other, id] = [await server.member(), await server.member(), newId()];
  await edit(member, {}, { id });
  expect((await edit(other, {}, { owner: member.id })).status).toBe(403);
  expect((await profileOf(other)).name).toBe('Amina');
  const missingFor = async (as) =>
    (await server.call('/api/jamaa/receipts/missing', { as, method: 'POST', body: { ids: [id] } })).body.missing;
  expect([await missingFor(member), await missingFor(other)]).toEqual([[], [id]]);
});

test('a dead token and a body cut short are not answers, so the write can still succeed', async () => {
  const [member, id] = [await server.member(), newId()];
  expect((await edit({ id: member.id, token: 'dead' }, {}, { id })).status).toBe(401);
  expect(
    (await server.call(`/api/jamaa/writes/${id}`, { as: member, method: 'PUT', body: '{"format":1,"ow' })).status,
  ).toBe(400);
  expect((await edit(member, {}, { id })).body.outcome).toBe('received');
});

test.each([
  { type: 'constructor' },
  { type: ['profile.update'] },
  { format: 2 },
  { payload: null },
  { payload: { name: {}, phone: 772123456 } },
])('the malformed write %j is refused, not a fault', async (odd) => {
  expect((await edit(server.admin, {}, odd)).status).toBe(422);
});

test('an order sent again years later, after it was deleted and every nightly job has run, is not placed twice', async () => {
  const [member, id, order] = [await server.member(), newId(), anOrder(await server.product())];
  const first = await server.write(member, 'order.place', order, { id });
  await server.sql(`UPDATE users SET created = '2019-01-01 00:00:00.000Z' WHERE id = '${member.id}'`);
  await server.admin.collection('orders').delete((await member.collection('orders').getFirstListItem('')).id);
  for (const job of await server.superuser.crons.getFullList()) {
    if (!/backup/i.test(job.id)) await server.superuser.crons.run(job.id);
  }
  await server.stop();
  await server.start();
  for (const earlier of [undefined, first.body.result]) {
    expect((await server.write(member, 'order.place', order, { id, earlier })).body.result).toEqual(first.body.result);
  }
  expect(await member.collection('orders').getFullList()).toEqual([]);
});

test('an account whose receipts have filled its room must wait for more, but is still told of earlier writes', async () => {
  await server.stop();
  await server.start({ RATE_LIMITS: 'true' });
  const [member, other, id] = [await server.member(), await server.member(), newId()];
  await edit(member, {}, { id });
  await server.sql(`INSERT INTO _jamaa_receipts VALUES ('${member.id}', 'many', hex(zeroblob(2 * 1024 * 1024)))`);
  const { status, body, headers } = await edit(member);
  expect([status, body.message]).toEqual([429, expect.stringContaining('4 MB, and 20 kB more each day')]);
  expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
  expect([(await edit(member, {}, { id })).status, (await edit(other)).status]).toEqual([200, 200]);
  await server.sql(`UPDATE users SET created = datetime('now', '-1 day') || '.000Z' WHERE id = '${member.id}'`);
  expect((await edit(member)).status).toBe(200);
});

test('a flag or an optional text of another type is read as left out, as 0.2.0 read it', async () => {
  const [member, product] = [await server.member(), await server.product()];
  const answers = [
    await edit(member, { removePhoto: 0 }),
    await server.write(member, 'order.place', anOrder(product, { note: 7 })),
    await server.write(member, 'message.send', { message: 'Salaam', photo: 0 }),
    await server.call(`/api/jamaa/members/${member.id}`, {
      as: server.admin,
      method: 'PATCH',
      body: { phone: 772123456 },
    }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 204]);
  expect((await profileOf(member)).phone).toBe('0700111222');
});

test('an order that names no way to pay is refused', async () => {
  const order = anOrder(await server.product(), { paymentMethod: undefined });
  const { body } = await server.write(await server.member(), 'order.place', order);
  expect(body.refusal.fields).toEqual({ paymentMethod: 'Online Payment coming soon.' });
});
