// What a superuser has changed or added in the dashboard goes on working.
import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { describe, expect, test } from 'vitest';
import { COLLECTIONS } from '@/domain/core/collections';
import { loadSet, SETS } from '../releases/data-set';
import { aResource, picture, scratch, startServer } from '../support/server';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const { superuser } = server;

test('a file field of its own that takes both PDFs and pictures takes both', async () => {
  const file = { type: 'file', name: 'file', mimeTypes: ['application/pdf', 'image/webp'] };
  await superuser.collections.create({ name: 'papers', fields: [file] });
  const stored = [];
  for (const file of [aResource().file, picture()])
    stored.push((await superuser.collection('papers').create({ file })).file);
  expect(stored).toEqual([expect.stringMatching(/\.pdf$/), expect.stringMatching(/\.webp$/)]);
});

test('a hidden field added to orders is in a superuser’s long list', async () => {
  const { fields } = await superuser.collections.getOne('orders');
  await superuser.collections.update('orders', { fields: [...fields, { type: 'text', name: 'shelf', hidden: true }] });
  const [member, product] = [await server.member(), await server.product()];
  for (let count = 0; count < 6; count++) await server.order(member, product);
  const hasShelf = async (as) => (await as.collection('orders').getFullList()).map((order) => 'shelf' in order);
  expect([await hasShelf(superuser), await hasShelf(server.admin)]).toEqual([
    Array(6).fill(true),
    Array(6).fill(false),
  ]);
});

test('with the batch API on, a request inside a batch is held to the limits on expands', async () => {
  await superuser.settings.update({ batch: { enabled: true, maxRequests: 10, timeout: 5 } });
  const member = await server.member();
  async function send(query) {
    const url = `/api/collections/users/records/${member.id}?${query}`;
    const body = { requests: [{ method: 'PATCH', url, body: {} }] };
    return server.call('/api/batch', { as: member, method: 'POST', body });
  }
  expect((await send('expand=orders_via_userId')).status).toBe(200);
  expect((await send('%65xpand=orders_via_userId.userId.orders_via_userId')).body.message).toMatch(/chain of back/);
});

describe('a site of 0.2.0 that had edited its schema', async () => {
  const [set, dataDir] = [scratch(), scratch()];
  cpSync(join(SETS, '0.2.0'), set, { recursive: true });
  const own = '{"type":"json","id":"json770559087","name":"permissions"}';
  const edits = `
    UPDATE _collections SET listRule = '@request.auth.verified = true' WHERE name = 'gallery';
    UPDATE _collections SET createRule = NULL, fields = json_insert(fields, '$[#]', json('${own}')) WHERE name = 'users';
    ALTER TABLE users ADD COLUMN permissions JSON;
    UPDATE _collections SET fields = json_insert(fields, '$[#]', json('{"type":"number","id":"own","name":"studentNumber"}')) WHERE name = 'users';
    ALTER TABLE users ADD COLUMN studentNumber NUMERIC DEFAULT 7 NOT NULL;
    UPDATE _collections SET fields = json_insert(fields, '$[#]', json('{"type":"text","id":"own","name":"Circle"}')) WHERE name = 'events';
    ALTER TABLE events ADD COLUMN Circle TEXT DEFAULT 'Tajweed' NOT NULL;
    UPDATE users SET permissions = '["photos"]';
    UPDATE users SET name = 'Amīna Sa’id' WHERE name = 'Amina';`;
  writeFileSync(join(set, 'server.sql'), readFileSync(join(set, 'server.sql'), 'utf8') + edits);
  const { superuserToken, expected } = loadSet(set, dataDir, randomUUID());
  const upgraded = await sharedServer();
  await upgraded.stop();
  await upgraded.start({ DATA_DIR: dataDir });
  const dashboard = new PocketBase(upgraded.address, new BaseAuthStore());
  dashboard.authStore.save(superuserToken);

  test('keeps its own rules, and gets the new ones where it had none of its own', async () => {
    expect(await dashboard.collections.getOne('gallery')).toMatchObject({
      listRule: '@request.auth.verified = true',
      createRule: COLLECTIONS.gallery.rules.create,
    });
    expect((await dashboard.collections.getOne('users')).createRule).toBeNull();
  });

  test('finds what it had stored by today’s search, accents and phone numbers included', async () => {
    const found = async (collection, q) =>
      (await dashboard.send(`/api/jamaa/search/${collection}`, { query: { q } })).total;
    expect([
      await found('members', "sa'id amina 0772"),
      await found('orders', 'stuart'),
      await found('products', 'kanzu'),
    ]).toEqual([1, 1, 1]);
  });

  test('is told at the start which rules differ', () => {
    expect(upgraded.printed.filter((line) => line.includes('edited in the dashboard'))).toEqual([
      expect.stringContaining('createRule of users'),
      expect.stringContaining('listRule of gallery'),
    ]);
  });

  test('keeps its own student numbers beside the register’s', async () => {
    const member = await dashboard.collection('users').getOne(expected.member);
    expect(member).toMatchObject({ studentNumberCustom: 7, studentNumber: '' });
  });

  test('keeps its own field named circle under another name, where it hides nothing', async () => {
    expect(await dashboard.collection('events').getFirstListItem('')).toMatchObject({
      CircleCustom: 'Tajweed',
      circle: '',
    });
  });

  test('keeps its own field named permissions under another name, where it grants nothing', async () => {
    expect(await dashboard.collection('users').getOne(expected.member)).toMatchObject({
      permissionsCustom: ['photos'],
      permissions: null,
    });
  });
});

/** Each table's fields, by its name, in that release's data set. */
function schemaOf(release) {
  const sql = readFileSync(join(SETS, release, 'server.sql'), 'utf8');
  const rows = sql.matchAll(/^INSERT INTO "_collections" .*?'(?:base|auth)', '(\w+)', '(\[.*?\}\])', '/gm);
  return Object.fromEntries(Array.from(rows, ([, name, fields]) => [name, JSON.parse(fields.replaceAll("''", "'"))]));
}

test('a site of 0.2.0 keeps its own collections and fields, whichever of 0.3.0’s names they have', async () => {
  const [before, after] = [schemaOf('0.2.0'), schemaOf('0.3.0')];
  const collections = Object.keys(after).filter((name) => !before[name]);
  const fields = Object.entries(before).flatMap(([collection, old]) =>
    after[collection].filter(({ name }) => !old.some((one) => one.name === name)).map((field) => [collection, field]),
  );
  expect([collections.length, fields.length]).toEqual([25, 51]);
  const edits = [
    ...collections.map(
      (name) => `INSERT INTO _collections (id, name, fields) VALUES ('own${name}', '${name}',
          '[{"type":"text","id":"id","name":"id","primaryKey":true,"required":true,"system":true,"pattern":"^.+$"}]');
        CREATE TABLE "${name}" (id TEXT PRIMARY KEY); INSERT INTO "${name}" VALUES ('ours');`,
    ),
    // With the id that Jamaa's gets, since PocketBase makes ids from names.
    ...fields.map(
      ([collection, { id, name }]) => `ALTER TABLE ${collection} ADD COLUMN "${name}" TEXT DEFAULT 'ours' NOT NULL;
        UPDATE _collections SET fields = json_insert(fields, '$[#]', json('{"type":"text","id":"${id}","name":"${name}"}'))
        WHERE name = '${collection}';`,
    ),
  ];
  const dataDir = scratch();
  const { superuserToken } = loadSet(join(SETS, '0.2.0'), dataDir, randomUUID(), edits.join('\n'));
  const upgraded = await startServer();
  await upgraded.stop();
  await upgraded.start({ DATA_DIR: dataDir });
  upgraded.superuser.authStore.save(superuserToken);

  const first = (name) => upgraded.superuser.collection(name).getFirstListItem('');
  for (const name of collections) expect((await first(`${name}Custom`)).id).toBe('ours');
  for (const [collection, { name }] of fields) {
    const record = await first(collection);
    expect([record[`${name}Custom`], record[name]], `${collection}.${name}`).toEqual([
      'ours',
      expect.not.stringContaining('ours'),
    ]);
  }
  expect(upgraded.printed.filter((line) => line.includes('Custom, since'))).toHaveLength(edits.length);
});
