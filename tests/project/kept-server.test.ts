import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { keepServer } from '../support/kept-server';
import { listen } from '../support/realtime';
import { ADMIN_EMAIL, anEvent, picture } from '../support/server';

const kept = keepServer();
afterAll(kept.close);

async function turn(work, env = {}) {
  let result;
  await kept.lend(async (server) => {
    result = { pid: server.pid(), found: await work(server) };
  }, env);
  return result;
}

async function stateOf(server) {
  const { changes, memberCount } = await server.pull(server.admin);
  return {
    changes,
    memberCount,
    files: readdirSync(server.dataDir, { recursive: true }).sort(),
    collections: await server.superuser.collections.getFullList(),
    jobs: await server.superuser.crons.getFullList(),
  };
}

test('the next test finds no record, file or collection of the last one', async () => {
  const first = await turn(stateOf);
  await turn(async (server) => {
    await server.pull(await server.member());
    await server.admin.collection('events').create(anEvent({ image: picture() }));
    await server.superuser.collections.create({ name: 'extra' });
    expect(await stateOf(server)).not.toEqual(first.found);
  });
  expect(await turn(stateOf)).toEqual(first);
});

test('nor what the server remembered, such as that it has just mailed a reset', async () => {
  async function askForReset(server) {
    await server.guest().collection('users').requestPasswordReset(ADMIN_EMAIL);
    await expect.poll(() => existsSync(join(server.dataDir, 'mail'))).toBe(true);
  }
  const { pid } = await turn(askForReset);
  expect((await turn(askForReset)).pid).toBe(pid);
});

test.each([
  ['stopped', (server) => server.stop()],
  ['restarted', (server) => server.stop().then(() => server.start())],
  ['still in use', (server) => listen(server, server.admin, ['events/*'])],
  ['with other settings', (server) => server.superuser.settings.update({ smtp: { password: 'secret' } })],
])('a server that is left %s is replaced', async (_how, leave) => {
  const { pid } = await turn(leave);
  expect((await turn((server) => server.pull())).pid).not.toBe(pid);
});
