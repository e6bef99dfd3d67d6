import { type Answers, OPERATOR_ROUTE, type Task } from '../../src/domain/operations/operator';
import { checkOwner, makeFolder } from '../data/folder';
import { lockFolder } from '../data/lock';
import { findOrphan, inUse, type Running, readRunning, recordProcess } from '../data/running';
import { finishRestore } from '../data/swap';
import { findPocketBase } from '../pocketbase/find';
import type { Config } from '../server/config';
import { spawnPocketBase } from '../server/process';
import { causeOf, Problem } from '../support/problem';

/** Locks the data folder for one command. False if a server or another command holds it. */
export async function lockForCommand(dataDir: string): Promise<boolean> {
  checkOwner(dataDir);
  makeFolder(dataDir);
  if (!(await lockFolder(dataDir)) || findOrphan(dataDir)) return false;
  finishRestore(dataDir);
  return true;
}

/** Runs the task in a short-lived PocketBase process. The caller must hold the data folder's lock. */
export async function performWithoutServer<T extends Task>(
  config: Config,
  binary: string,
  task: T,
  lostKey = false,
): Promise<Answers[T['name']]> {
  const env = { ...config.env, JAMAA_TASK: JSON.stringify(task), JAMAA_LOST_KEY: lostKey ? 'true' : '' };
  let answer = '';
  const { pid, ended, failure } = spawnPocketBase(binary, ['jamaa'], { ...config, env }, (line, mark) => {
    if (mark === 'say') console.log(line);
    if (mark === 'answer') answer = line;
  });
  // A backup that is being checked is in a folder that nothing else will open.
  if (pid && task.name !== 'check') recordProcess(config.dataDir, { pid });
  await ended;
  if (!answer) throw new Problem(failure('PocketBase failed'));
  return JSON.parse(answer);
}

async function askServer<T extends Task>({ pid, address, token = '' }: Running, task: T): Promise<Answers[T['name']]> {
  try {
    const response = await fetch(address + OPERATOR_ROUTE, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Operator-Token': token },
      body: JSON.stringify(task),
    });
    const body = await response.json();
    if (!response.ok) throw new Problem(body.message);
    return body;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`The running server (process ${pid}) did not answer (${causeOf(error)}).`);
  }
}

/** Hands the task to the running server if there is one, since only it can pause writes for a backup. */
export async function perform<T extends Task>(config: Config, task: T): Promise<Answers[T['name']]> {
  if (await lockForCommand(config.dataDir)) return performWithoutServer(config, await findPocketBase(config), task);
  const running = readRunning(config.dataDir);
  if (!running?.address) throw inUse(config.dataDir, 'Try again in a moment.');
  return askServer(running, task);
}
