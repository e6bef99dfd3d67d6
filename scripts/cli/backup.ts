import { accessSync, chmodSync, constants, copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hasData } from '../data/folder';
import type { Config } from '../server/config';
import { causeOf, Problem } from '../support/problem';
import { perform } from './perform';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function checkTarget(target: string): void {
  if (existsSync(target) && !isFolder(target)) throw new Problem(`${target} exists already. Name another file.`);
  const folder = isFolder(target) ? target : dirname(target);
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Problem(`Cannot write to ${folder} (${causeOf(error)}).`);
  }
}

export async function backup(config: Config, named: string): Promise<void> {
  const { dataDir } = config;
  if (!hasData(dataDir))
    throw new Problem(`There is no data in ${dataDir}, or this user may not read it. Check DATA_DIR.`);
  const target = named && resolve(named);
  if (target) checkTarget(target);

  const { file, bucket } = await perform(config, { name: 'backup', onOwnDisk: Boolean(target) });
  const made = join(dataDir, 'backups', file);
  if (!target) return console.log(`Backed up to ${bucket ? `${file} in the bucket ${bucket}` : made}`);

  const copy = isFolder(target) ? join(target, file) : target;
  try {
    // A backup holds every member's details, so only its owner may read it. The copy inherits this mode.
    chmodSync(made, 0o600);
    if (copy !== made) copyFileSync(made, copy, constants.COPYFILE_EXCL);
  } catch (error) {
    throw new Problem(`Cannot write ${copy} (${causeOf(error)}). The backup is in ${made}.`);
  }
  if (copy !== made) for (const path of [made, `${made}.attrs`]) rmSync(path, { force: true });
  console.log(`Backed up to ${copy}`);
}
