import { chownSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRunning } from '../../scripts/data/running';
import { inProject } from '../../scripts/support/paths';
import { aSite, emptyFolder, withSite } from '../support/command';
import { freePort } from '../support/ports';
import { ADMIN_EMAIL, anEvent, PASSWORD } from '../support/server';

// Each test starts many processes.
vi.setConfig({ testTimeout: 120_000 });

const unix = test.skipIf(process.platform === 'win32');

test('in a checkout the command runs from source', async () => {
  const site = await aSite({}, inProject('scripts/jamaa.js'));
  expect(await site.refuses(['backup'])).toContain('There is no data in');
});

test('a mistyped command gets one line, and makes nothing', async () => {
  const site = await aSite();
  const mistakes = [
    [['serve'], 'There is no command "serve"'],
    [['start', '--port=80'], "Unknown option '--port'"],
    [['restore'], 'Usage: jamaa restore FILE'],
    [['restore', 'none.zip'], 'There is no backup none.zip'],
    [['backup'], 'There is no data in'],
    [['admin', 'amina'], '"amina" is not an email address'],
    [['admin', 'a@example.org', '--password-stdin'], 'at least 8 characters', { input: 'short\n' }],
    [['start', '--settings', 'none.env'], 'Cannot read the settings in none.env'],
  ];
  for (const [args, line, env] of mistakes) expect(await site.refuses(args, env)).toContain(line);
  expect(readdirSync(site.cwd)).toEqual([]);
});

test.runIf(process.getuid?.() === 0)(
  "root may not start on another user's folder, and leaves nothing in it",
  async () => {
    const site = await aSite({ DATA_DIR: emptyFolder(), POCKETBASE_BIN: 'none' });
    chownSync(site.dataDir, 12345, 12345);
    expect(await site.refuses(['start'])).toContain("belongs to another user. Run this as them: sudo -u '#12345'");
    expect(readdirSync(site.dataDir)).toEqual([]);
  },
);

test('an admin is made before the first start, and recovered while it runs, on the record', async () => {
  const site = await aSite();
  const [, first] = (await site.run(['admin', 'Amina@Example.org'])).match(/Created .*password (\w{16}) /);
  expect((await site.start()).output).not.toContain(ADMIN_EMAIL);
  const before = await site.signIn('users', 'amina@example.org', first);
  const superuser = await site.signIn('_superusers', 'amina@example.org', first);
  const member = { email: 'musa@example.org', name: 'Musa', password: first, passwordConfirm: first };
  await superuser.collection('users').create(member);
  for (const kind of ['users', '_superusers']) {
    const guess = () => site.signIn(kind, 'musa@example.org', 'a guess').catch(({ status }) => status);
    expect(await Promise.all(Array.from({ length: 6 }, guess))).toContain(429);
  }

  for (const email of ['amina@example.org', 'musa@example.org']) {
    const output = await site.run(['admin', email, '--password-stdin'], { input: `${PASSWORD}\n` });
    expect(output).toMatch(/^Recovered .*the password that you gave$/);
    expect((await site.signIn('users', email)).authStore.record.role).toBe('admin');
  }
  await expect(before.collection('users').authRefresh()).rejects.toMatchObject({ status: 401 });
  const after = await site.signIn('_superusers', 'musa@example.org');
  const entries = await after.collection('audit').getFullList({ filter: 'by ~ "command line"', sort: 'created' });
  expect(entries.map(({ what }) => what)).toEqual([
    'Added amina@example.org as admin and superuser',
    'Set a new password for amina@example.org, as admin and superuser',
    'Set a new password for musa@example.org, as admin and superuser',
  ]);

  // Not even a superuser has the command's token.
  for (const headers of [{}, { 'X-Operator-Token': 'a guess' }]) {
    const task = { method: 'POST', headers, body: { name: 'admin', email: 'x@example.org', password: PASSWORD } };
    await expect(after.send('/api/jamaa/operator', task)).rejects.toMatchObject({ status: 404 });
  }
});

unix('a data folder has one server, also after SIGKILL, and its lock is in no backup or copy', async () => {
  // Longer than a socket's path may be.
  const site = await aSite({ DATA_DIR: withSite(join(emptyFolder(), 'a long name '.repeat(10), 'data')) });
  const first = await site.start();
  const { pid } = readRunning(site.dataDir);
  const isAlive = () => fetch(`${site.address}/api/health`).then(({ ok }) => ok);
  const PORT = await freePort();
  expect(await site.refuses(['start'], { PORT })).toContain(`A server (process ${pid}) is running on`);

  await site.run(['backup', 'live.zip']);
  const names = Object.keys(unzipSync(readFileSync(join(site.cwd, 'live.zip'))));
  expect(names).toContain('data.db');
  expect(names.filter((name) => name.startsWith('.jamaa'))).toEqual([]);
  expect(await site.refuses(['restore', 'live.zip'])).toMatch(/is running on .* Stop it first/);

  // The dashboard's restore replaces the folder's contents and restarts PocketBase in place.
  const superuser = await site.signIn();
  await superuser.backups.create('mine.zip');
  await superuser.collection('events').create(anEvent());
  await superuser.backups.restore('mine.zip');
  await expect
    .poll(async () => (await superuser.collection('events').getList()).totalItems, { timeout: 30_000 })
    .toBe(0);
  expect(await site.refuses(['start'], { PORT })).toContain(`A server (process ${pid}) is running on`);

  await first.stop('SIGKILL');
  let orphaned = true;
  onTestFinished(() => void (orphaned && process.kill(pid, 'SIGKILL')));
  expect(await site.refuses(['restore', 'live.zip'])).toContain(`process ${pid}`);
  const copy = join(site.cwd, 'copy');
  cpSync(site.dataDir, copy, { recursive: true, filter: (path) => !path.includes('lock-') });
  await (await site.start({ PORT, DATA_DIR: copy })).stop();
  expect(await isAlive()).toBe(true);

  const second = await site.start();
  orphaned = false;
  expect(second.output).toContain(`Stopping process ${pid}`);
  const killed = readRunning(site.dataDir);
  second.child.kill('SIGKILL');
  process.kill(killed.pid, 'SIGKILL');
  await second.ended;

  // As after a power cut, when the old number has gone to another program: this one.
  const record = join(site.dataDir, '.jamaa/running.json');
  writeFileSync(record, readFileSync(record, 'utf8').replace(`"pid":${killed.pid}`, `"pid":${process.pid}`));
  expect((await site.start()).output).not.toContain('Stopping');
  expect(await isAlive()).toBe(true);
});

test.each([
  [
    'old files',
    {
      'data.db-wal': 'old',
      '.jamaa/restore-leaving/data.db': 'old',
      '.jamaa/restore-checked/data.db': 'new',
      '.jamaa/restore-checked/storage/a': 'new',
    },
  ],
  [
    'new files',
    {
      'data.db': 'new',
      '.jamaa/restore-leaving/data.db': 'old',
      '.jamaa/restore-leaving/data.db-wal': 'old',
      '.jamaa/restore-arriving/storage/a': 'new',
    },
  ],
])('a restore that was cut off while moving the %s is finished by the next command', async (_step, files) => {
  const site = await aSite();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(site.dataDir, name, '..'), { recursive: true });
    writeFileSync(join(site.dataDir, name), content);
  }
  // The missing binary stops it just afterwards.
  const output = await site.fails(['start'], { POCKETBASE_BIN: 'none' });
  const [, kept] = output.match(/cut off. What it replaced is in (.*)\.\n/);
  expect(readdirSync(site.dataDir).sort()).toEqual(['.jamaa', 'data.db', 'storage']);
  expect(readFileSync(join(site.dataDir, 'data.db'), 'utf8')).toBe('new');
  expect(readdirSync(kept).sort()).toEqual(['data.db', 'data.db-wal']);
});
