import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { causeOf, Problem } from '../support/problem';
import type { Config } from './config';

export function tryPort(host: string, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = createServer().once('error', reject);
    probe.listen({ host, port }, () => {
      const taken = (probe.address() as AddressInfo).port;
      probe.close(() => resolve(taken));
    });
  });
}

export function freePort(): Promise<number> {
  return tryPort('127.0.0.1', 0);
}

async function checkPort({ host, port }: Config): Promise<void> {
  try {
    await tryPort(host, port);
  } catch (error) {
    const cause = causeOf(error);
    if (cause === 'EADDRINUSE') throw new Problem(`Port ${port} is in use. Stop what uses it, or set another PORT.`);
    if (cause === 'EACCES') throw new Problem(`This user may not open port ${port}. Set another PORT.`);
    throw new Problem(`HOST is "${host}", which is not an address of this machine (${cause}).`);
  }
}

function checkDataDir({ dataDir }: Config): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const probe = join(dataDir, '.write-test');
    writeFileSync(probe, 'test');
    rmSync(probe);
  } catch (error) {
    throw new Problem(`Cannot write to the data folder ${dataDir} (${causeOf(error)}). Set another DATA_DIR.`);
  }
}

/** Finds the usual obstacles before the slow steps do. */
export async function preflight(config: Config): Promise<void> {
  await checkPort(config);
  checkDataDir(config);
}
