import { spawn } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { OUTPUT_PREFIXES } from '../../src/domain/operations/operator';
import { ownPath } from '../data/folder';
import { inProject } from '../support/paths';
import { causeOf } from '../support/problem';
import type { Config } from './config';

type Mark = keyof typeof OUTPUT_PREFIXES;

export interface PocketBaseProcess {
  pid: number | undefined;
  ended: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** Why it ended: the message that our hooks printed, or else `lead` and PocketBase's own output. */
  failure(lead: string): string;
}

/**
 * Go collects garbage seldom below GOMEMLIMIT, and constantly near it. So these are set only while rate limits are on,
 * which keep the heap below it.
 */
const HEAP = { GOGC: '300', GOMEMLIMIT: '230MiB' };

/** Every folder is named, since PocketBase would otherwise look beside its own binary. */
function folderFlags(dataDir: string): string[] {
  return [
    `--dir=${dataDir}`,
    `--hooksDir=${inProject('pb_hooks')}`,
    `--migrationsDir=${inProject('pb_migrations')}`,
    '--automigrate=false',
    // While it watches, a broken hook is only logged and the server runs without it.
    '--hooksWatch=false',
    '--dev=false',
  ];
}

/** A temporary folder for incoming uploads, on disk. The system's own is often in memory. */
function emptyTempFolder(dataDir: string): NodeJS.ProcessEnv {
  const folder = ownPath(dataDir, 'tmp');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return { TMPDIR: folder, TMP: folder };
}

/** Runs PocketBase with our hooks on the data folder. It is killed if this process exits first. */
export function spawnPocketBase(
  binary: string,
  command: string[],
  { dataDir, env, flags = [] }: Config & { flags?: string[] },
  onLine: (line: string, mark: Mark | undefined) => void,
): PocketBaseProcess {
  const child = spawn(binary, [...command, ...folderFlags(dataDir), '--encryptionEnv=ENCRYPTION_KEY', ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...(env.RATE_LIMITS !== 'false' && HEAP),
      PB_THUMBS_MAX_WORKERS: '1',
      ...env,
      ...(command[0] === 'serve' && emptyTempFolder(dataDir)),
      JAMAA_NODE: process.execPath,
    },
  });
  const killNow = (): boolean => child.kill('SIGKILL');
  process.once('exit', killNow);
  const ended = new Promise<number | null>((resolve) => child.once('close', resolve));
  void ended.then(() => process.off('exit', killNow));

  let problem = '';
  let output = '';
  function read(raw: string): void {
    const whole = stripVTControlCharacters(raw).replace(/^[\d/]{10} [\d:]{8} /, '');
    const mark = (Object.keys(OUTPUT_PREFIXES) as Mark[]).find((name) => whole.startsWith(OUTPUT_PREFIXES[name]));
    const line = mark ? whole.slice(OUTPUT_PREFIXES[mark].length) : whole;
    if (mark === 'problem') problem = line;
    if (!mark) output = `${output} ${line}`.slice(0, 500);
    onLine(line, mark);
  }
  for (const stream of [child.stdout, child.stderr]) createInterface(stream).on('line', read);
  child.once('error', (error) => {
    problem = `Cannot run ${binary} (${causeOf(error)}).`;
  });

  return {
    pid: child.pid,
    ended,
    async stop(signal = 'SIGTERM') {
      const lastResort = setTimeout(killNow, 5000);
      child.kill(signal);
      await ended;
      clearTimeout(lastResort);
    },
    failure: (lead) => problem || `${lead}: ${output.trim() || 'no reason given'}`,
  };
}
