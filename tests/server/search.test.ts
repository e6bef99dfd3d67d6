import { expect, test } from 'vitest';
import { anEvent } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const search = (collection, query, as = server.admin) => as.send(`/api/jamaa/search/${collection}`, { query });
const names = async (q, more = {}) => (await search('members', { q, ...more })).items.map(({ name }) => name);

const NAMES = ['Zoë O"Neil', 'عائشة نامبوزي', '100% Ali_K', 'Ali Kato'];
await server.ask('members/import', {
  members: NAMES.map((name, index) => ({ name, email: `person${index}@example.org` })),
});

test.each([
  ['ZOË', ['Zoë O"Neil']],
  ['o"n', ['Zoë O"Neil']],
  ['ائش', ['عائشة نامبوزي']],
  ['%', ['100% Ali_K']],
  ['i_', ['100% Ali_K']],
  ['ali', ['Ali Kato', '100% Ali_K']],
  ['kato al', ['Ali Kato']],
  ['SON3@', ['Ali Kato']],
  ['ali OR zoë', []],
  ['NEAR(a* "', []],
])('a search for %s is taken as text, and finds %j', async (typed, found) => {
  expect(await names(typed)).toEqual(found);
});

test('a search for an event is only text', async () => {
  const titles = ['100% halal', 'a_b', `it's "so"`, 'back\\', '0772'];
  for (const title of [...titles, '100 aXb 772']) await server.admin.collection('events').create(anEvent({ title }));
  for (const title of titles) {
    expect((await search('events', { q: title.replace(' halal', '') })).items).toMatchObject([{ title }]);
  }
});

test('the index follows edits and deletions, and a search can be narrowed', async () => {
  const member = await server.member({ name: 'Before' });
  await server.write(member, 'profile.update', { name: 'Afterwards', phone: '0772123456' });
  expect([await names('before'), await names('afterw'), await names('afterw', { firstSignIn: '' })]).toEqual([
    [],
    ['Afterwards'],
    [],
  ]);

  const shopkeeper = await server.member();
  await server.setRole(shopkeeper, 'shopkeeper');
  const { number } = await server.order(member, await server.product());
  const orders = async (q, as) => (await search('orders', { q }, as)).items;
  expect(await orders('stuart', shopkeeper)).toMatchObject([{ number, auditTrail: [{ what: 'Placed' }] }]);
  await server.ask(`members/${member.id}`, undefined, 'DELETE');
  expect([await names('afterw'), await orders('stuart'), await orders(number, shopkeeper)]).toEqual([[], [], []]);
  expect(await orders(number)).toHaveLength(1);
});

test('a common name is counted only so far, and can still be paged to its end', async () => {
  for (const batch of [0, 1])
    await server.ask('members/import', {
      members: Array.from({ length: 60 }, (_, index) => ({
        name: `Hawa ${batch * 60 + index}`,
        email: `h${batch}.${index}@example.org`,
      })),
    });
  expect(await search('members', { q: 'hawa', perPage: 5 })).toMatchObject({ total: 105, more: true });
  const last = await search('members', { q: 'hawa', perPage: 5, page: 99 });
  expect([last.page, last.total, last.more, last.items.at(-1).name]).toEqual([24, 120, false, 'Hawa 0']);
});
