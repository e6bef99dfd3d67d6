import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inProject } from '../../scripts/support/paths';
import { scratch, startServer } from './server';

/** Hooks find their bundles, the samples and the migrations by their own folder. */
function resettableHooks() {
  const project = scratch();
  cpSync(inProject('tests/support/resettable'), join(project, 'pb_hooks'), { recursive: true });
  for (const path of ['pb_hooks/bundle', 'pb_hooks/sample', 'pb_migrations'])
    symlinkSync(inProject(path), join(project, path), 'junction');
  return join(project, 'pb_hooks');
}

/** All but what the server holds open. */
const filesIn = (folder) => readdirSync(folder).filter((name) => !/^(data\.db|auxiliary\.db|\.notify)/.test(name));

function copyFiles(from, to) {
  for (const name of filesIn(to)) rmSync(join(to, name), { recursive: true });
  for (const name of filesIn(from)) cpSync(join(from, name), join(to, name), { recursive: true });
}

/** Starts a server and saves its state. `reset` puts that back, or returns false if it cannot. */
async function startResettable(env, hooks) {
  const server = await startServer(env, { hooks });
  const [pid, files] = [server.pid(), scratch()];
  async function ask(task) {
    const reply = await server.call(`/state/${task}`, { as: server.superuser, method: 'POST' }).catch(() => undefined);
    if (reply && ![204, 409].includes(reply.status)) throw new Error(`${task} was answered ${reply.text}`);
    return reply?.status === 204;
  }
  const isSaved = await ask('save');
  copyFiles(server.dataDir, files);

  async function reset() {
    if (!isSaved || server.pid() !== pid || !(await ask('restore'))) return false;
    copyFiles(files, server.dataDir);
    await server.signInStaff();
    return true;
  }
  return { env, server, reset };
}

/**
 * A server that tests with the same settings take turns with, which saves starting one and loading its hooks. After each
 * turn its databases, files and memory are put back. It is replaced if the test stopped it or left it busy.
 */
export function keepServer() {
  const hooks = resettableHooks();
  let kept;
  async function close() {
    await kept?.server.close();
    kept = undefined;
  }
  return {
    async lend(use, env) {
      if (!isDeepStrictEqual(env, kept?.env)) await close();
      kept ??= await startResettable(env, hooks);
      await use(kept.server);
      if (!(await kept.reset())) await close();
    },
    close,
  };
}
