import { existsSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { OWN_FOLDER } from '../../src/domain/operations/operator';
import { INSTALLED, inProject } from '../support/paths';
import { causeOf, Problem } from '../support/problem';

/** A path under DATA_DIR/.jamaa, which holds the `jamaa` command's own files and is in no backup. */
export function ownPath(dataDir: string, ...parts: string[]): string {
  return join(dataDir, OWN_FOLDER, ...parts);
}

export function hasData(dataDir: string): boolean {
  return existsSync(join(dataDir, 'data.db'));
}

const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

export function makeFolder(dataDir: string): void {
  if (INSTALLED && (realPath(dataDir) + sep).startsWith(realPath(inProject()) + sep)) {
    throw new Problem(`${dataDir} is inside the installed package, which an upgrade erases. Set another DATA_DIR.`);
  }
  try {
    mkdirSync(ownPath(dataDir), { recursive: true, mode: 0o700 });
    // The test files are empty, so that a server with a full disk can still start and be read from.
    for (const probe of [join(dataDir, `.write-test-${process.pid}`), ownPath(dataDir, `write-test-${process.pid}`)]) {
      writeFileSync(probe, '');
      rmSync(probe);
    }
  } catch (error) {
    throw new Problem(`Cannot write to the data folder ${dataDir} (${causeOf(error)}). Set another DATA_DIR.`);
  }
}

/** Root would leave files behind that the server's own user cannot open. */
export function checkOwner(dataDir: string): void {
  const owner = existsSync(dataDir) && statSync(dataDir).uid;
  if (owner && process.getuid?.() === 0) {
    throw new Problem(`${dataDir} belongs to another user. Run this as them: sudo -u '#${owner}' jamaa ...`);
  }
}
