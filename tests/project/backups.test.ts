import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fingerprint } from '../../scripts/build/files';
import { aSite } from '../support/command';
import { openPhone } from '../support/phone';
import { anEvent, anOrder, aResource, PDF_PATH, startServer } from '../support/server';

// Each test starts many processes.
vi.setConfig({ testTimeout: 120_000 });

async function aServer() {
  const server = await startServer();
  onTestFinished(server.close);
  return [server, await aSite({ DATA_DIR: server.dataDir })];
}
const events = async (server) => (await server.admin.collection('events').getFullList()).map(({ title }) => title);

test('a backup restored into an empty folder is whole, and an order that it lacks comes back from the phone', async () => {
  const [server, site] = await aServer();
  const [phone, member, product] = [await openPhone(server), await server.member(), await server.product()];
  const resource = await server.admin.collection('resources').create(aResource());
  await phone.signIn(member);
  await phone.submitWrite('order.place', anOrder(product, { note: 'before' }));
  await phone.sync();
  const uploads = fingerprint([join(server.dataDir, 'storage')]);
  await server.stop();
  expect(await site.run(['backup', 'all.zip'])).toMatch(/^Backed up to .*all\.zip$/);
  expect(await site.refuses(['backup', 'all.zip'])).toContain('exists already');

  await server.start();
  await server.admin.collection('events').create(anEvent());
  await phone.submitWrite('order.place', anOrder(product, { note: 'after' }));
  await phone.sync();
  const orders = () => server.admin.collection('orders').getFullList({ sort: '-note' });
  const [before, after] = await orders();
  expect((await phone.list('events')).total).toBe(1);
  await server.stop();
  rmSync(server.dataDir, { recursive: true });

  expect(await site.run(['restore', 'all.zip'])).toMatch(/^Restored .*\(accounts: 2, orders: 1\)\.$/);
  expect(fingerprint([join(server.dataDir, 'storage')])).toBe(uploads);
  await server.start();
  const pdf = await fetch(server.admin.files.getURL(resource, resource.file));
  expect(Buffer.from(await pdf.arrayBuffer()).equals(readFileSync(PDF_PATH))).toBe(true);
  expect(await orders()).toEqual([before]);
  await phone.sync();
  expect(await orders()).toMatchObject([before, { number: after.number, total: after.total, recovered: true }]);
  await expect.poll(async () => (await phone.list('events')).total).toBe(0);
});

test('a bad backup changes nothing, and a good one keeps what it replaces', async () => {
  const [server, site] = await aServer();
  await server.product();
  await server.sql("INSERT INTO _migrations VALUES ('1999999999_later.js', 1)");
  await server.superuser.backups.create('newer.zip');
  await server.sql("DELETE FROM _migrations WHERE file = '1999999999_later.js'");
  await server.superuser.backups.create('good.zip');
  await server.admin.collection('events').create(anEvent({ title: 'Since the backup' }));
  // Its journal is left behind, and must not be applied to the restored database.
  await server.kill();

  const good = readFileSync(join(server.dataDir, 'backups/good.zip'));
  const files = unzipSync(good);
  const flipped = Buffer.from(zipSync(files, { level: 0 }));
  flipped[flipped.indexOf('WEBP') + 20] ^= 1;
  const scrambled = Buffer.from(files['data.db']);
  // Each copy of the address gets another first letter, so a table and its index differ wherever their pages lie.
  for (let copy = 0, at = 0; scrambled.includes('admin@example.org', at); copy++) {
    at = scrambled.indexOf('admin@example.org', at);
    scrambled[at] = 0x62 + (copy % 25);
  }
  const bad = [
    [Buffer.from('Not a zip.'), 'is not a zip file'],
    [good.subarray(0, good.length / 2), 'It is damaged'],
    [flipped, 'fails its checksum'],
    [zipSync({ 'photo.jpg': Buffer.from('x') }), 'it holds no data.db'],
    [zipSync({ ...files, '../../stray': Buffer.from('x') }), 'invalid relative path'],
    [zipSync({ 'data.db': Buffer.from('Not a database. '.repeat(99)) }), 'cannot be opened'],
    [zipSync({ 'data.db': scrambled }), 'Its database is damaged'],
    [zipSync({ 'data.db': Buffer.alloc(0) }), 'not one of Jamaa’s'],
    [readFileSync(join(server.dataDir, 'backups/newer.zip')), 'made by a newer Jamaa'],
  ];
  const untouched = fingerprint([server.dataDir]);
  for (const [content, cause] of bad) {
    writeFileSync(join(site.cwd, 'bad.zip'), content);
    expect(await site.refuses(['restore', 'bad.zip'])).toMatch(new RegExp(`nothing changed.*${cause}`));
    expect(fingerprint([server.dataDir])).toBe(untouched);
  }

  writeFileSync(join(site.cwd, 'bare.zip'), zipSync({ 'data.db': files['data.db'] }));
  const output = await site.run(['restore', 'bare.zip']);
  expect(output).toMatch(/uploaded files are missing from it \(\d\), such as .*kanzu/);
  await server.start();
  expect(await events(server)).toEqual([]);
  await server.stop();
  await site.run(['restore', output.match(/is kept in (\S+)\. /)[1]]);
  await server.start();
  expect(await events(server)).toEqual(['Since the backup']);
});

test('a migration waits for a backup, also after the restore of an old one, and the newest three are kept', async () => {
  const [server, site] = await aServer();
  const backups = join(server.dataDir, 'backups');
  const taken = () => readdirSync(backups).filter((name) => /^before-migration-.*zip$/.test(name));
  // This step can run twice.
  const STEP = "_migrations WHERE file = '1798171219_dashboard_help.js'";
  expect(server.printed.join()).not.toContain('Backed up');
  await server.sql(`DELETE FROM ${STEP}`);
  await server.stop();

  rmSync(backups, { recursive: true, force: true });
  writeFileSync(backups, 'A file where the folder should be.');
  await expect(server.start()).rejects.toThrow(
    /^Nothing was migrated, because the backup before it failed: .*directory\.$/,
  );
  rmSync(backups);
  mkdirSync(backups);
  for (const name of ['before-migration-1', 'before-migration-2', 'mine'])
    writeFileSync(join(backups, `${name}.zip`), '');
  await server.start();
  expect((await server.sql(`SELECT file FROM ${STEP}`)).rows).toHaveLength(1);
  expect(taken()).toHaveLength(3);
  const [old] = server.printed.at(-1).match(/before-migration-\d+\.zip/);
  await server.stop();

  await site.run(['restore', old]);
  await server.start();
  const [again] = server.printed.at(-1).match(/before-migration-\d+\.zip/);
  expect(again).not.toBe(old);
  expect(taken()).toHaveLength(3);
  expect(readdirSync(backups)).toEqual(expect.arrayContaining([old, again, 'mine.zip']));
  await server.stop();
  await server.start();
  expect(server.printed.filter((line) => line.startsWith('Backed up'))).toHaveLength(2);
});
