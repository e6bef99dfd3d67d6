import { randomBytes } from 'node:crypto';
import { checkOwner, makeFolder } from '../data/folder';
import { lockFolder } from '../data/lock';
import { findOrphan, inUse, recordProcess, stopOrphan } from '../data/running';
import { finishRestore } from '../data/swap';
import { findPocketBase } from '../pocketbase/find';
import type { Config } from './config';
import { type LaunchOptions, launch, type Server } from './launch';
import { checkPorts } from './preflight';

/** Locks the data folder for a server and returns the PocketBase binary. The quickest checks come first. */
export async function prepare(config: Config, { withPorts = true } = {}): Promise<string> {
  const { dataDir } = config;
  checkOwner(dataDir);
  makeFolder(dataDir);
  if (!(await lockFolder(dataDir))) throw inUse(dataDir, 'Stop it, or set another DATA_DIR.');
  const orphan = findOrphan(dataDir);
  if (orphan) await stopOrphan(dataDir, orphan);
  finishRestore(dataDir);
  if (withPorts) await checkPorts(config);
  return findPocketBase(config);
}

/** Launches a server and records it in running.json, where the `jamaa` command and the next start find it. */
export async function launchAndRecord(config: Config, options: LaunchOptions): Promise<Server> {
  const token = randomBytes(32).toString('hex');
  const server = await launch(
    { ...config, env: { ...config.env, JAMAA_OPERATOR_TOKEN: token } },
    { ...options, onSpawn: (pid) => recordProcess(config.dataDir, { pid }) },
  );
  if (server.pid) recordProcess(config.dataDir, { pid: server.pid, address: server.address, token });
  return server;
}
