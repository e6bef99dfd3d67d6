import { expect, test } from 'vitest';
import { readEveryPage } from '../../src/data/remote/admin/list-query';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const search = (collection, query, as = server.admin) => as.send(`/api/jamaa/search/${collection}`, { query });
const found = async (collection, query, as?) =>
  (await search(collection, query, as)).items.map((item) => item.name ?? item.title ?? item.what);

const NAMES = ["Sa'id Kato", 'Mu’adh Ssali', 'Émile Abdul-Rahman', 'عَائِشَة أحمد', 'Amina Nakato'];
await server.ask('members/import', {
  members: NAMES.map((name, index) => ({ name, email: `person${index}@example.org`, phone: `070155500${index}` })),
});

test.each([
  ['Sa’id', 0],
  ['said', 0],
  ["MU'ADH", 1],
  ['emile', 2],
  ['abdulrahman', 2],
  ['Ém', 2],
  ['احمد عائشه', 3],
  ['Nakato, Amina', 4],
  ['+256 701 555004', 4],
  ['٠٧٠١٥٥٥٠٠٣', 3],
])('a search of the members for %s finds the one who was meant', async (q, index) => {
  expect(await found('members', { q })).toEqual([NAMES[index]]);
});

test('a member is found by the name that they were given since, however it was saved', async () => {
  const member = await server.member({ name: 'Zoë' });
  expect(await found('members', { q: 'zoe' })).toEqual(['Zoë']);
  await server.sql(`UPDATE users SET name = 'Chloë' WHERE id = '${member.id}'`);
  expect([await found('members', { q: 'zoe' }), await found('members', { q: 'chloe' })]).toEqual([[], ['Chloë']]);
});

test('an organiser finds members by name, and learns nothing of their emails', async () => {
  const organiser = await server.member();
  await server.sql(`UPDATE users SET permissions = '["events.manage"]' WHERE id = '${organiser.id}'`);
  const { items } = await search('users', { q: 'kato sa’id', sort: 'name' }, organiser);
  expect(items.map(({ name, email }) => [name, email])).toEqual([["Sa'id Kato", undefined]]);
  for (const q of ['person0', '0@']) expect(await found('users', { q }, organiser)).toEqual([]);
});

test('an order is found by its number as it is printed, and an export has the rows of the list', async () => {
  const { id, number } = await server.order(await server.member(), await server.product());
  await server.sql(`UPDATE orders SET name = 'Émile' WHERE id = '${id}'`);
  const spaced = `${number.slice(0, 3)} ${number.slice(3)}`;
  for (const q of [`Order ${spaced}`, `#${spaced}`, 'émile']) {
    expect(await found('orders', { q })).toEqual(['Émile']);
    const query = { collection: 'orders', sort: '-created', search: q };
    expect(await readEveryPage(server.admin, query)).toMatchObject([{ id }]);
    expect(await readEveryPage(server.admin, { ...query, where: { status: 'Shipped' } })).toEqual([]);
  }
});

test('a search of the events keeps the list’s days, order and counts', async () => {
  const event = { title: 'Qur’ān circle', description: 'Weekly', location: 'Mosque', forWhom: 'Everyone' };
  const ids = [];
  for (const date of ['2040-03-01', '2040-02-01', '2040-04-01'])
    ids.push((await server.admin.collection('events').create({ ...event, date, time: '17:00' })).id);
  await server.admin.collection('rsvps').create({ event: ids[0], userId: server.admin.id });
  const { items } = await search('events', { q: 'mosque quran', 'date >=': '2040-03-01', sort: 'date,time,-created' });
  expect(items).toMatchObject([
    { date: '2040-03-01', expand: { turnouts_via_event: [{ going: 1 }] } },
    { date: '2040-04-01' },
  ]);
  await expect(search('events', { q: 'quran', sort: 'colour' })).rejects.toThrow('cannot be sorted by colour');
});

test('products and resources are searched in the same way', async () => {
  await server.product({ name: 'Kanzu Écru', shortDesc: 'Cotton' });
  await server.sql(`INSERT INTO resources (id, title) VALUES ('resource0000001', 'Forty Ḥadīth')`);
  expect(await found('products', { q: 'cotton ecru' })).toEqual(['Kanzu Écru']);
  expect(await found('resources', { q: 'hadith forty' })).toEqual(['Forty Ḥadīth']);
});

test('a search with more matches than one page holds is read whole', async () => {
  await server.sql(`INSERT INTO audit (id, topic, what, by, created)
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1100)
    SELECT printf('%015d', n), 'export', 'Exported', 'Ḥawā', '2027-03-01 10:00:00.000Z' FROM numbers`);
  const query = { collection: 'audit', sort: '-created,-@rowid', search: 'hawa', where: { topic: 'export' } };
  expect(await readEveryPage(server.admin, query)).toHaveLength(1100);
});
