import { keepInstalledBuild } from '../data/builds';
import { downloadForNextStart } from '../pocketbase/find';
import type { Config } from '../server/config';
import { type Server, stopOnSignal } from '../server/launch';
import { checkPorts } from '../server/preflight';
import { launchAndRecord, prepare } from '../server/prepare';
import { INSTALLED } from '../support/paths';
import { Problem } from '../support/problem';
import { performWithoutServer } from './perform';

/** For --lost-key. Ports are checked afterwards, since outside systemd the server's user may not open 443. */
async function resetEncryptedSettings(config: Config, binary: string): Promise<void> {
  // In a separate process: a server with this flag would also reset the settings of any backup that it restored.
  await performWithoutServer(config, binary, { name: 'open' }, true);
  await checkPorts(config).catch(({ message }: Error) => {
    throw new Problem(
      `--lost-key has done its work. If Jamaa is a service, now run: systemctl start jamaa\nIt cannot serve from here: ${message}`,
    );
  });
}

export async function start(config: Config, build: () => Promise<unknown>, lostKey: boolean): Promise<void> {
  const binary = await prepare(config, { withPorts: !lostKey });
  await build();
  const dist = INSTALLED ? keepInstalledBuild(config.dataDir) : undefined;
  if (lostKey) await resetEncryptedSettings(config, binary);

  let server: Server | undefined;
  let stopping = false;
  stopOnSignal(async () => {
    stopping = true;
    await server?.stop();
  });
  server = await launchAndRecord(config, { binary, dist });
  if (config.production && !config.env.ENCRYPTION_KEY) {
    console.log('Warning: ENCRYPTION_KEY is not set, so the keys to mail and S3 are stored unencrypted.');
  }
  const address = config.https ? config.env.APP_URL : server.address;
  console.log(`The data is in ${config.dataDir}.`);
  console.log(`Jamaa is running at ${address} (dashboard: ${address}/_/). Ctrl-C stops it.`);
  void downloadForNextStart(config, binary);
  const code = await server.ended;
  if (!stopping && code !== 0) throw new Problem(`The server stopped unexpectedly (exit code ${code ?? 'none'}).`);
}
