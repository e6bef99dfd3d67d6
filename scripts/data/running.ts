import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, Problem } from '../support/problem';
import { ownPath } from './folder';

/** The PocketBase that was last started on a folder. It has an address once it serves. */
export interface Running {
  pid: number;
  address?: string;
  token?: string;
}

const recordOf = (dataDir: string): string => ownPath(dataDir, 'running.json');

export function recordProcess(dataDir: string, running: Running): void {
  try {
    const { ino } = statSync(dataDir);
    writeFileSync(recordOf(dataDir), JSON.stringify({ ...running, dataDir, ino }), { mode: 0o600 });
  } catch (error) {
    console.error(`Warning: cannot write ${recordOf(dataDir)} (${causeOf(error)}).`);
  }
}

export function readRunning(dataDir: string): (Running & { dataDir: string }) | undefined {
  try {
    const { ino, ...running } = JSON.parse(readFileSync(recordOf(dataDir), 'utf8'));
    // A copied folder brings the original's running.json with it, so compare the inode.
    return ino === statSync(dataDir).ino ? running : undefined;
  } catch {
    return undefined;
  }
}

function commandLineOf(pid: number): string {
  try {
    return process.platform === 'linux'
      ? readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
      : spawnSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)], { encoding: 'utf8' }).stdout || '';
  } catch {
    return '';
  }
}

/**
 * Finds a PocketBase that outlived the command that started it. Call it only while holding the lock. It checks the
 * arguments, since the process id may have been reused. On Windows, children die with their parent.
 */
export function findOrphan(dataDir: string): Running | undefined {
  const running = readRunning(dataDir);
  if (running && commandLineOf(running.pid).includes(` --dir=${running.dataDir} --hooksDir=`)) return running;
  rmSync(recordOf(dataDir), { force: true });
  return undefined;
}

export async function stopOrphan(dataDir: string, { pid }: Running): Promise<void> {
  console.log(`Stopping process ${pid}, a server that an earlier start left running on this data folder.`);
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    try {
      process.kill(pid, signal);
    } catch {
      // Gone already, or another user's. The loop tells which.
    }
    for (let waited = 0; waited < 5000; waited += 100) {
      await sleep(100);
      if (!findOrphan(dataDir)) return;
    }
  }
  throw new Problem(`Process ${pid} still runs on ${dataDir} and could not be stopped. Stop it, and start again.`);
}

export function inUse(dataDir: string, advice: string): Problem {
  const running = readRunning(dataDir);
  const who = running?.address ? `A server (process ${running.pid})` : 'Another jamaa command';
  return new Problem(`${who} is running on ${dataDir}. ${advice}`);
}
