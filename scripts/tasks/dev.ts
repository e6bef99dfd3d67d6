import { resolve } from 'node:path';
import { debounce } from 'perfect-debounce';
import { createServer } from 'vite';
import { buildHooksIfChanged, buildIfChanged } from '../build';
import { localAddress, readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { type Server, stopOnSignal } from '../server/launch';
import { freePort } from '../server/preflight';
import { launchAndRecord, prepare } from '../server/prepare';
import { inProject } from '../support/paths';

const SERVER_SOURCES = ['pb_hooks', 'pb_migrations', 'src/domain'];

/** Vite serves the screens on PORT and passes the rest to PocketBase, which restarts when its sources change. */
export async function run(): Promise<void> {
  const config = readConfig({ ...loadEnv(), HTTPS_DOMAIN: '' });
  const binary = await prepare(config);
  await buildIfChanged();
  const address = localAddress(config);
  const behind = {
    ...config,
    host: '127.0.0.1',
    port: await freePort(),
    env: { ...config.env, JAMAA_ADDRESS: address },
  };
  let server: Server | undefined;
  stopOnSignal(async () => server?.stop());
  server = await launchAndRecord(behind, { binary });

  const proxy = { '^/(api/|_/|data/|quran/|manifest\\.webmanifest)': server.address };
  const vite = await createServer({
    root: inProject(),
    logLevel: 'error',
    server: { host: config.host, port: config.port, strictPort: true, proxy, watch: { ignored: [config.dataDir] } },
  });
  await vite.listen();
  console.log(`Jamaa is running at ${address}, and reloads on change. Ctrl-C stops it.`);

  async function restart(): Promise<void> {
    try {
      await buildHooksIfChanged();
      await server?.stop();
      server = await launchAndRecord(behind, { binary });
      console.log('Server restarted.');
    } catch (error) {
      console.error((error as Error).message);
    }
  }
  // This debounce also waits for a restart that is under way.
  const restartSoon = debounce(restart, 150);
  vite.watcher.on('all', (_event, file) => {
    const isIn = (folder: string): boolean => resolve(file).startsWith(inProject(folder));
    if (SERVER_SOURCES.some(isIn) && !isIn('pb_hooks/bundle')) void restartSoon();
  });
}
