import { expect, test } from 'vitest';
import { listen } from '../support/realtime';
import { anEvent, PASSWORD } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const events = server.superuser.collection('events');
const [member, other] = [await server.member(), await server.member({ name: 'Zainab' })];
const kindsIn = ({ changes }) => [...new Set(changes.map(({ kind }) => kind))].sort();

async function pullAll(as, from = '') {
  const all = { changes: [], cursor: from, more: true };
  while (all.more) {
    const page = await server.pull(as, all.cursor);
    Object.assign(all, page, { changes: [...all.changes, ...page.changes] });
  }
  return all;
}

test("a visitor gets what is public; a member also the events and their own record, never another's", async () => {
  await events.create(anEvent());
  expect(kindsIn(await server.pull())).toEqual(['pages', 'settings']);
  for (const as of [member, server.admin]) {
    const reply = await server.pull(as);
    expect(kindsIn(reply)).toEqual(['bookAccounts', 'bookFunds', 'events', 'pages', 'settings', 'users']);
    expect(reply.changes.filter(({ kind }) => kind === 'users').map(({ id }) => id)).toEqual([as.id]);
    expect(JSON.stringify(reply)).not.toMatch(/Zainab|tokenKey|password/);
  }
  expect((await server.pull()).memberCount).toBe(3);
});

test('with nothing new, a pull is one small reply', async () => {
  const { cursor } = await server.pull(member);
  await other.collection('users').update(other.id, { phone: '0700000001' });
  const { body, text } = await server.call(`/api/jamaa/pull?cursor=${cursor}`, { as: member });
  expect(body).toMatchObject({ changes: [], fresh: false, more: false });
  expect(text.length).toBeLessThan(300);
});

test('an event deleted in the dashboard sends a tombstone, which a new phone is spared', async () => {
  const { id } = await events.create(anEvent());
  const { cursor } = await server.pull(member);
  await events.delete(id);
  expect((await server.pull(member, cursor)).changes).toEqual([{ kind: 'events', id, deleted: true }]);
  expect(JSON.stringify(await server.pull(member))).not.toContain(id);
});

test('a phone that pulls during 400 concurrent writes misses none, and neither does one that pages through them', async () => {
  let { cursor } = await server.pull(member);
  const start = cursor;
  let created;
  const writing = Promise.all(Array.from({ length: 400 }, () => events.create(anEvent()))).then(
    (all) => (created = all),
  );
  const seen = [];
  for (let last = false; !last; ) {
    last = Boolean(created);
    const page = await pullAll(member, cursor);
    seen.push(...page.changes.map(({ id }) => id));
    cursor = page.cursor;
  }
  const ids = (await writing).map(({ id }) => id).sort();
  expect(seen.sort()).toEqual(ids);
  expect((await pullAll(member, start)).changes.map(({ id }) => id).sort()).toEqual(ids);
});

test('a cursor from another account, or one that makes no sense, starts afresh', async () => {
  const { cursor, epoch } = await pullAll(member);
  expect((await server.pull(other, cursor)).fresh).toBe(true);
  for (const odd of [
    'x',
    `${epoch}.NaN.${member.id}`,
    `${epoch}.-1.${member.id}`,
    `${epoch}.999999.${member.id}`,
    `gone.1.${member.id}`,
  ]) {
    expect((await server.pull(member, odd)).fresh).toBe(true);
  }
});

test('a restart keeps cursors good', async () => {
  const { cursor } = await pullAll(member);
  await server.stop();
  await server.start();
  await events.create(anEvent());
  expect(await pullAll(member, cursor)).toMatchObject({ fresh: false, changes: [expect.anything()] });
});

test('a restore refuses cursors that ran ahead, even once the counter has caught up', async () => {
  const behind = (await pullAll(member)).cursor;
  const restore = await server.backUp();
  await events.create(anEvent());
  const ahead = await pullAll(member, behind);

  await restore();
  for (let count = 0; count < 3; count++) await events.create(anEvent());
  expect((await server.pull(member, ahead.cursor)).fresh).toBe(true);
  expect((await server.pull(member, behind)).fresh).toBe(false);
});

test('a dead token gets 401, which tells a deleted account from an ended session and from one lost in a restore', async () => {
  const [deleted, expired] = [await server.member(), await server.member()];
  await server.superuser.collection('users').delete(deleted.id);
  await server.superuser
    .collection('users')
    .update(expired.id, { password: `${PASSWORD}2`, passwordConfirm: `${PASSWORD}2` });
  const restore = await server.backUp();
  const lost = await server.member();
  await restore();

  const answers = [];
  for (const as of [deleted, expired, lost, { token: 'nonsense' }])
    answers.push(await server.call('/api/jamaa/pull', { as }));
  expect(answers.map(({ status, body }) => `${status} ${body.reason}`)).toEqual([
    '401 deleted',
    '401 expired',
    '401 expired',
    '401 expired',
  ]);
});

test('what a migration changes behind the hooks reaches phones at the next start', async () => {
  const { id } = await events.create(anEvent());
  const { cursor } = await pullAll(member);
  await server.sql(`UPDATE events SET title = 'Migrated' WHERE id = '${id}'`);
  await server.sql("DELETE FROM _jamaa_notes WHERE name = 'kind:events'");
  await server.stop();
  await server.start();
  expect((await server.pull(member, cursor)).changes).toMatchObject([{ id, data: { title: 'Migrated' } }]);
});

test('on a new site a write finds its row of the log by an index', async () => {
  const sql = "SELECT * FROM _jamaa_changes WHERE kind = 'events' AND id = 'x' AND deleted = 0";
  expect(String((await server.sql(`EXPLAIN QUERY PLAN ${sql}`)).rows)).toMatch(/SEARCH/);
});

test("only a member can free a realtime connection from its address, and never someone else's", async () => {
  const { clientId } = await listen(server, other, [`signals/${other.id}`]);
  const free = async (as, body) =>
    (await server.call('/api/jamaa/realtime/any-address', { as, method: 'POST', body })).status;
  expect([
    await free(undefined, { clientId }),
    await free(member, { clientId }),
    await free(member, { clientId: 'unknown' }),
  ]).toEqual([401, 403, 404]);
});
