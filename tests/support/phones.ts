import { fork } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { inProject } from '../../scripts/support/paths';
import { pack } from './phone-storage';
import { scratch } from './server';

/**
 * Phones that each run the data layer of `checkout`, engine and all, in a process. Not in threads, where Dexie and
 * RxDB would take them for tabs of one browser. A phone has the calls of that checkout's `phone-app.ts`, as promises.
 */
export async function preparePhones(checkout = inProject()) {
  const dir = scratch();
  await build({
    input: join(checkout, 'tests/support/phone-process.ts'),
    platform: 'browser',
    logLevel: 'silent',
    tsconfig: false,
    resolve: { alias: { '@': join(checkout, 'src') } },
    output: { dir, entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
  });
  const children = [];

  async function open(address, storage = undefined) {
    // Not the whole environment: reading the certificates that it may name is a third of a phone's start.
    const env = { VITEST: process.env.VITEST, TZ: process.env.TZ };
    const child = fork(join(dir, 'phone-process.mjs'), [address], { env, execArgv: [], serialization: 'advanced' });
    children.push(child);
    const asked = [];
    child.on('message', ({ id, result, error }) =>
      error === undefined ? asked[id].resolve(result) : asked[id].reject(new Error(error)),
    );
    child.on('exit', () => {
      for (const { reject } of asked) reject(new Error('The phone has stopped.'));
    });
    async function call(name, given) {
      const args = await pack(given);
      return new Promise((resolve, reject) => child.send({ id: asked.push({ resolve, reject }) - 1, name, args }));
    }
    await call('open', [storage]);
    // With no `then`, or it would be taken for a promise.
    const own = { kill: () => child.kill('SIGKILL'), [String('then')]: undefined };
    return new Proxy(own, { get: (_, name) => (name in own ? own[name] : (...args) => call(name, args)) });
  }

  function close() {
    for (const child of children) child.kill('SIGKILL');
    rmSync(dir, { recursive: true });
  }
  return { open, close };
}
