import { spawn } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { expect, onTestFinished } from 'vitest';
import { BUILT_COMMAND } from './build-command';
import { freePort } from './ports';
import { ADMIN_EMAIL, PASSWORD, scratch } from './server';

export function emptyFolder() {
  const folder = scratch();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Fills `dataDir` with a site that has had its first start, for a test that is not about that. Returns `dataDir`. */
export function withSite(dataDir, { sample = false } = {}) {
  cpSync(join(process.env.TEST_SITES, String(sample)), dataDir, { recursive: true });
  return dataDir;
}

/** The `jamaa` command on a port and a folder of its own. Whatever it starts ends with the test. */
export async function aSite(settings = {}, program = BUILT_COMMAND) {
  const [cwd, port] = [emptyFolder(), await freePort()];
  const address = `http://127.0.0.1:${port}`;
  const { PATH, SystemRoot, POCKETBASE_BIN } = process.env;
  const usual = {
    ...{ PATH, SystemRoot, POCKETBASE_BIN, PORT: port, SAMPLE_CONTENT: 'false', ADMIN_PASSWORD: PASSWORD },
    ...{ VERSE_SERVICE_URL: `${address}/api/no-verse-service`, PUSH_SERVICE_URL: address },
    ...{ POCKETBASE_DOWNLOAD_URL: `${address}/api/no-download`, DATA_DIR: join(cwd, 'data'), ...settings },
  };

  function begin(args, { input = '', ...env } = {}) {
    const child = spawn(process.execPath, [program, ...args], { cwd, env: { ...usual, ...env } });
    const command = {
      child,
      output: '',
      ended: new Promise((resolve) => child.on('close', resolve)),
      stop: async (signal = 'SIGTERM') => void (child.kill(signal) && (await command.ended)),
    };
    child.stdin.end(input);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => Object.assign(command, { output: command.output + chunk }));
    onTestFinished(() => command.stop());
    return command;
  }

  async function finish(code, args, env) {
    const command = begin(args, env);
    expect(await command.ended, command.output).toBe(code);
    return command.output.trim();
  }

  return {
    cwd,
    port,
    address,
    dataDir: usual.DATA_DIR,
    run: (args, env = {}) => finish(0, args, env),
    fails: (args, env = {}) => finish(1, args, env),
    /** The one line that it fails with. */
    async refuses(args, env = {}) {
      const line = await finish(1, args, env);
      expect(line).not.toContain('\n');
      return line;
    },
    async start(env = {}, options = []) {
      const command = begin(['start', ...options], env);
      await expect.poll(() => command.output, { timeout: 40_000 }).toContain('Jamaa is running at');
      return command;
    },
    async signIn(collection = '_superusers', email = ADMIN_EMAIL, password = PASSWORD, at = address) {
      const pb = new PocketBase(at, new BaseAuthStore()).autoCancellation(false);
      await pb.collection(collection).authWithPassword(email, password);
      return pb;
    },
  };
}
