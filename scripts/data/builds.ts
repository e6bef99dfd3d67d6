import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { filesUnder } from '../build/files';
import { inProject } from '../support/paths';
import { ownPath } from './folder';

const recordOf = (build: string): string =>
  existsSync(join(build, 'build.json')) ? readFileSync(join(build, 'build.json'), 'utf8') : '';

/**
 * An upgrade erases the installed package, and with it the files that open apps still ask for. So the site is served
 * from a copy, and the copy before it stays as `previous`. Returns the folder that holds both.
 */
export function keepInstalledBuild(dataDir: string): string {
  const dist = ownPath(dataDir, 'dist');
  const [next, current, previous] = [join(dist, 'next'), join(dist, 'current'), join(dist, 'previous')];
  const shipped = inProject('dist/current');
  if (recordOf(shipped) === recordOf(current)) return dist;

  rmSync(next, { recursive: true, force: true });
  // File by file, because cpSync would hand a read-only install's modes on to the folders.
  for (const file of filesUnder(shipped)) {
    const copy = join(next, relative(shipped, file));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, readFileSync(file));
  }
  if (existsSync(current)) {
    rmSync(previous, { recursive: true, force: true });
    renameSync(current, previous);
  }
  renameSync(next, current);
  return dist;
}
