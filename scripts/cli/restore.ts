import { existsSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Answers } from '../../src/domain/operations/operator';
import { hasData, ownPath } from '../data/folder';
import { inUse } from '../data/running';
import { swapIn } from '../data/swap';
import { unpack } from '../data/unpack';
import { findPocketBase } from '../pocketbase/find';
import type { Config } from '../server/config';
import { causeOf, Problem } from '../support/problem';
import { lockForCommand, performWithoutServer } from './perform';

function findBackup(dataDir: string, named: string): string {
  const source = [resolve(named), join(dataDir, 'backups', named)].find((path) => existsSync(path));
  if (!source) throw new Problem(`There is no backup ${named}, here or in ${join(dataDir, 'backups')}.`);
  if (statSync(source).isDirectory() && !hasData(source)) throw new Problem(`${source} is a folder with no data.db.`);
  return source;
}

function whyNotUnpacked(error: unknown): string {
  const cause = causeOf(error);
  if (cause === 'ENOSPC') return 'The disk has no room to unpack it.';
  if (cause === 'EACCES') return 'This user may not read it.';
  return `It is damaged, or is not a zip file (${(error as Error).message.replace(/\. .*|\.$/, '')}).`;
}

export async function restore(config: Config, named: string, lostKey: boolean): Promise<void> {
  const { dataDir } = config;
  const source = findBackup(dataDir, named);
  if (!(await lockForCommand(dataDir))) throw inUse(dataDir, 'Stop it first.');
  const binary = await findPocketBase(config);

  // Inside the data folder, so that moving it into place is a rename.
  const unpacked = ownPath(dataDir, 'restore-unpacking');
  const discard = (): void => rmSync(unpacked, { recursive: true, force: true });
  let found: Answers['check'];
  try {
    discard();
    await unpack(source, unpacked).catch((error) => Promise.reject(new Problem(whyNotUnpacked(error))));
    if (!hasData(unpacked)) throw new Problem('It is not a backup: it holds no data.db.');
    found = await performWithoutServer({ ...config, dataDir: unpacked }, binary, { name: 'check' }, lostKey);
  } catch (error) {
    discard();
    throw new Problem(`${source} was not restored, and nothing changed. ${(error as Error).message}`);
  }

  const kept = swapIn(dataDir, unpacked);
  console.log(`Restored ${source} into ${dataDir} (accounts: ${found.members}, orders: ${found.orders}).`);
  if (kept)
    console.log(`What was there is kept in ${kept}. Restore that folder to undo this, or delete it once you are sure.`);
}
