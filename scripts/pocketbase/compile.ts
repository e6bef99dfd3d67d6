import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { createInterface } from 'node:readline';
import type { Config } from '../server/config';
import { EXECUTABLE } from './download';

/** The version that is built from source, and that the tests run on in CI. */
export const SOURCE_VERSION = '0.40.4';

const MODULE = 'github.com/pocketbase/pocketbase';
/** The module needs Go 1.27. Any Go from 1.21 on fetches this one by itself. */
const TOOLCHAIN = 'go1.27.3';
const PROGRESS_EVERY = 10_000;

export class NotCompiled extends Error {}

type Print = (line: string) => void;

async function goInstall(folder: string, env: NodeJS.ProcessEnv, print: Print): Promise<void> {
  // The flags of the official releases. Without -X the binary would not know its version.
  const flags = ['-v', `-ldflags=-s -w -X ${MODULE}.Version=${SOURCE_VERSION}`];
  const go = spawn('go', ['install', ...flags, `${MODULE}/examples/base@v${SOURCE_VERSION}`], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...env, GOTOOLCHAIN: TOOLCHAIN, CGO_ENABLED: '0', GOBIN: folder, GOOS: '', GOARCH: '' },
  });
  await once(go, 'spawn').catch(({ code }) => {
    throw new NotCompiled(code === 'ENOENT' ? 'Go is not installed' : `Go could not be run: ${code}`);
  });
  print(`Building PocketBase ${SOURCE_VERSION} from its makers' source with Go. This takes a few minutes, once.`);

  const done = { downloads: 0, packages: 0 };
  const complaints: string[] = [];
  createInterface(go.stderr).on('line', (line) => {
    if (line.startsWith('go: downloading')) done.downloads++;
    else if (/^[\w./~-]+$/.test(line)) done.packages++;
    else complaints.push(line.trim());
  });
  const progress = (): string => `downloads: ${done.downloads}, packages compiled: ${done.packages}`;
  const timer = setInterval(() => print(`Still building (${progress()})...`), PROGRESS_EVERY);
  const [code, signal] = await once(go, 'close').finally(() => clearInterval(timer));
  if (code !== 0) throw new NotCompiled(complaints.slice(-3).join(' ') || `Go ended with ${signal ?? code}`);
  print(`Built PocketBase ${SOURCE_VERSION} (${progress()}).`);
}

/** Builds the stock server, which is `examples/base` in PocketBase's Go module. */
export async function compile({ env, dataDir }: Config, target: string, print: Print): Promise<void> {
  const cache = dirname(dirname(target));
  mkdirSync(cache, { recursive: true });
  // The service's home is the data folder, where Go's caches, about a gigabyte, would get into every backup.
  const homeIsData = (resolve(env.HOME ?? homedir()) + sep).startsWith(dataDir + sep);
  const passingHome = join(cache, 'go-home');
  const goEnv = homeIsData ? { ...env, HOME: passingHome } : env;

  // Renamed into place, so that an interrupted build is never taken for the binary.
  const folder = mkdtempSync(join(cache, 'building-'));
  try {
    await goInstall(folder, goEnv, print);
    mkdirSync(dirname(target), { recursive: true });
    renameSync(join(folder, EXECUTABLE.replace('pocketbase', 'base')), target);
  } finally {
    rmSync(folder, { recursive: true, force: true });
    if (homeIsData) {
      // Go makes its downloads read-only, so it has to remove them itself.
      const ours = { GOTOOLCHAIN: 'local', GOMODCACHE: join(passingHome, 'go/pkg/mod') };
      spawnSync('go', ['clean', '-modcache'], { env: { ...goEnv, ...ours } });
      rmSync(passingHome, { recursive: true, force: true });
    }
  }
}
