import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { emptyFolder, withSite } from '../support/command';
import { freePort } from '../support/ports';

/** Runs a task as npm would, but in a folder of its own, away from the developer's .env and data. */
async function run(task, env = {}, cwd = emptyFolder()) {
  const port = await freePort();
  const { PATH, SystemRoot, POCKETBASE_BIN } = process.env;
  const child = spawn(process.execPath, [inProject('scripts/run.js'), task], {
    cwd,
    env: { PATH, SystemRoot, POCKETBASE_BIN, PORT: port, ...env },
  });
  const command = {
    child,
    output: '',
    address: `http://127.0.0.1:${port}`,
    ended: new Promise((resolve) => child.on('close', resolve)),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => Object.assign(command, { output: command.output + chunk }));
  onTestFinished(async () => void (child.kill() && (await command.ended)));
  return command;
}

async function serving(...options) {
  const command = await run(...options);
  await expect.poll(() => command.output, { timeout: 40_000 }).toContain(`running at ${command.address}`);
  return command;
}

const signIn = ({ address }, collection, password) =>
  fetch(`${address}/api/collections/${collection}/auth-with-password`, {
    method: 'POST',
    body: new URLSearchParams({ identity: 'admin@example.org', password }),
  });
const supporters = async ({ address }) =>
  (await (await fetch(`${address}/api/collections/supporters/records`)).json()).totalItems;

test('the first start prints a random password once, for the app and the dashboard, and loads samples', async () => {
  const folder = emptyFolder();
  const first = await serving('start', {}, folder);
  const [, password] = first.output.match(/password (\w{16}) /);
  expect((await (await signIn(first, 'users', password)).json()).record.role).toBe('admin');
  expect((await signIn(first, '_superusers', password)).status).toBe(200);
  expect(await supporters(first)).toBe(3);
  first.child.kill();
  await first.ended;

  const second = await serving('start', {}, folder);
  expect(second.output).not.toMatch(/password/);
  expect(await supporters(second)).toBe(3);
});

test('production starts without sample content', async () => {
  expect(await supporters(await serving('start', { NODE_ENV: 'production' }))).toBe(0);
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s leaves no server behind',
  async (signal) => {
    const command = await serving('start', { DATA_DIR: withSite(emptyFolder()) });
    command.child.kill(signal);
    expect(await command.ended).toBe(0);
    await expect(fetch(command.address)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  },
);

test('npm run dev serves the sources and the API at one address', async () => {
  const command = await serving('dev', { DATA_DIR: withSite(emptyFolder(), { sample: true }) });
  expect(await (await fetch(`${command.address}/events`)).text()).toContain('/@vite/client');
  expect(await supporters(command)).toBe(3);
});

async function expectOneLine(command, line) {
  expect(await command.ended).toBe(1);
  expect(command.output.trim().split('\n')).toEqual([expect.stringMatching(line)]);
}

test('a busy port gives one clear line', async () => {
  const [other, port] = [createServer(), await freePort()];
  await new Promise((resolve) => other.listen(port, '127.0.0.1', resolve));
  onTestFinished(() => void other.close());
  await expectOneLine(await run('start', { PORT: port }), `Port ${port} is in use`);
});

test('a data folder that cannot be written gives one clear line', async () => {
  const file = join(emptyFolder(), 'a-file');
  writeFileSync(file, '');
  await expectOneLine(
    await run('start', { DATA_DIR: join(file, 'data') }),
    /^Cannot write to the data folder .*a-file/,
  );
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a number from 1 to 65535, not "eighty"'],
  [{ ADMIN_PASSWORD: 'short' }, 'ADMIN_PASSWORD: Password must have at least 8 characters'],
  [{ APP_URL: 'example.org' }, 'APP_URL must be an address that begins with http'],
  [{ SMTP_HOST: '127.0.0.1' }, 'SMTP_HOST is set, so SMTP_FROM must be set too'],
  [{ POCKETBASE_BIN: 'nowhere' }, 'POCKETBASE_BIN is "nowhere", but there is no such file'],
])('the bad setting %j gives one clear line', async (env, line) => {
  await expectOneLine(await run('start', env), line);
});
