import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { anEvent, aQuiz, newId, PASSWORD, picture, RIGHT } from '../support/server';
import { sharedServer } from '../support/shared-server';
import { startSmtp } from '../support/smtp';

const smtp = await startSmtp();
afterAll(smtp.close);
const server = await sharedServer(smtp.env);
const { admin, superuser } = server;
const product = await server.product();
const rows = async (query) => (await server.sql(query)).rows;

/** Which of these words are in which of the databases' files. */
function traces(words) {
  return readdirSync(server.dataDir)
    .filter((file) => /\.db(-wal)?$/.test(file))
    .flatMap((file) => {
      const bytes = readFileSync(join(server.dataDir, file));
      return words.filter((word) => bytes.includes(word)).map((word) => `${word} in ${file}`);
    });
}

const afterTheJob = (words) => expect.poll(() => superuser.crons.run('jamaa-database').then(() => traces(words)));

/** Returns the member, and all that could name them. */
async function memberWithHistory() {
  const [name, formerName, address, formerAddress, message] = Array.from({ length: 5 }, () => `W${newId()}`);
  const phone = `07${String(Math.random()).slice(2, 10)}`;
  const member = await server.member({ name: formerName, phone });
  await server.sql(`UPDATE users SET verified = TRUE WHERE id = '${member.id}'`);
  const order = await server.order(member, product, { name, email: member.email, phone, address: formerAddress });
  await expect.poll(() => smtp.inbox.some(({ to }) => to.text === member.email)).toBe(true);
  await admin.collection('orders').update(order.id, { address });
  await member.collection('users').update(member.id, { name });
  await server.write(member, 'message.send', { message: message.repeat(100) });
  await admin.collection('members').getList(1, 5, { filter: `name ~ "${name}"` });
  await server.call('/api/collections/events/records', {
    as: admin,
    headers: { Referer: `${server.address}/admin/orders?page=1&q=${phone}` },
  });
  await server.sql('ANALYZE users');
  return [member, [name, formerName, address, formerAddress, message, phone, member.email.split('@')[0]]];
}

const leave = (member) => member.send('/api/jamaa/account/delete', { method: 'POST', body: { password: PASSWORD } });

test('soon after a member deletes their account, nothing of theirs can be read in the database’s files', async () => {
  const [member, words] = await memberWithHistory();
  expect(traces(words)).not.toEqual([]);
  await leave(member);
  await afterTheJob(words).toEqual([]);
});

test('nor in a database that is too large to be rebuilt by day', async () => {
  await server.sql('CREATE TABLE ballast AS SELECT zeroblob(42 * 1024 * 1024)');
  onTestFinished(() => server.sql('DROP TABLE ballast'));
  const [member, words] = await memberWithHistory();
  await leave(member);
  await afterTheJob(words).toEqual([]);
});

test('nor in the search index, which still finds the others', async () => {
  const [leaver] = [await server.member({ name: 'Ѯѱѳ' }), await server.member({ name: 'Stays Here' })];
  await leave(leaver);
  await afterTheJob(['ѯѱѳ']).toEqual([]);
  expect((await server.ask('search/members?q=stays', undefined, 'GET')).items).toMatchObject([{ name: 'Stays Here' }]);
});

test('an upgrade erases what an earlier version left of those deleted before it', async () => {
  await server.sql(`DROP TRIGGER jamaa_member_to_erase; DELETE FROM _migrations WHERE file LIKE '%erase_traces.js';
    PRAGMA secure_delete = OFF; CREATE TABLE letters AS SELECT printf('%.900000c', ' ') || 'Left ' || 'behind';
    DROP TABLE letters`);
  expect(traces(['Left behind'])).not.toEqual([]);
  await server.stop();
  await server.start();
  expect(traces(['Left behind'])).toEqual([]);
});

test('every connection to the database keeps a small cache, so that together they fit a small server', async () => {
  const sizes = await Promise.all(Array.from({ length: 40 }, () => rows('SELECT * FROM pragma_cache_size')));
  expect(Math.max(...sizes.flat(2).map((size) => -size))).toSatisfy(
    (kilobytes) => kilobytes > 0 && kilobytes <= 16_000,
  );
});

test('delete all leaves just what deleting each member would', async () => {
  const [event, quiz] = [
    await admin.collection('events').create(anEvent()),
    await admin.collection('quizzes').create(aQuiz()),
  ];
  await server.write(admin, 'event.reply', { event: event.id, coming: true });

  async function whatStaysAfter(deletion) {
    const member = await server.member();
    await member.collection('users').update(member.id, { avatar: picture() });
    const [friend, orders] = [`${newId()}@example.org`, []];
    for (const change of [{}, { status: 'Shipped' }, { status: 'Cancelled', cancelReason: 'Amina has moved' }]) {
      const { id } = await server.order(member, product, { email: friend, note: 'Ask for Amina' });
      orders.push(await admin.collection('orders').update(id, change));
    }
    await server.write(member, 'event.reply', { event: event.id, coming: true });
    await server.write(member, 'message.send', { message: 'Salaam' });
    await server.write(member, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
    await server.sql(`INSERT INTO _jamaa_mail (address, letter, notBefore) VALUES ('${friend}', '{}', 9e12)`);
    const lastSignal = () => rows("SELECT updated FROM signals WHERE id = 'admins000000000'");
    const [{ cursor }, signalled] = [await server.pull(admin), await lastSignal()];
    await deletion(member);

    const files = () => readdirSync(join(server.dataDir, 'storage'), { recursive: true });
    await expect.poll(() => files().filter((file) => file.includes(member.id))).toEqual([]);
    const tables = (
      await rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('_jamaa_changes', 'audit')")
    ).flat();
    const mentions = async (table) => new RegExp(`${member.id}|${friend}`).test(await rows(`SELECT * FROM "${table}"`));
    const kept = await Promise.all(orders.map(({ id }) => admin.collection('orders').getOne(id)));
    const differing = ['id', 'number', 'writeId', 'created', 'updated', 'at'];
    return {
      orders: JSON.parse(JSON.stringify(kept, (key, value) => (differing.includes(key) ? undefined : value))),
      edited: kept.map(({ updated }, index) => updated > orders[index].updated),
      mentionedIn: (await Promise.all(tables.map(async (table) => ((await mentions(table)) ? table : [])))).flat(),
      stillSent: await rows(`SELECT kind FROM _jamaa_changes WHERE audience = '${member.id}' AND NOT deleted`),
      turnouts: (await server.pull(admin, cursor)).changes
        .filter(({ kind }) => kind === 'turnouts')
        .map(({ data }) => data),
      adminsTold: String(await lastSignal()) > String(signalled),
      phoneTold: (await server.call('/api/jamaa/pull', { as: member })).body.reason,
    };
  }

  const byOne = await whatStaysAfter(({ id }) => server.ask(`members/${id}`, undefined, 'DELETE'));
  expect(byOne).toMatchObject({
    orders: [{ status: 'Cancelled' }, { status: 'Shipped' }, { cancelReason: '' }],
    stillSent: [],
    turnouts: [{ going: 1 }],
    phoneTold: 'deleted',
  });
  const byAll = await whatStaysAfter(async () =>
    server.ask('members/delete-all', await server.ask('members/delete-all', { confirm: 'delete all' })),
  );
  expect(byAll).toEqual(byOne);
});
