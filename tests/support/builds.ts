import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inProject } from '../../scripts/support/paths';
import { scratch } from './server';

/** A `dist` folder that a test may update. */
export function copyOfBuild() {
  const dist = scratch();
  cpSync(inProject('dist/current'), join(dist, 'current'), { recursive: true });
  return dist;
}

export function buildNextVersion(dist, onlyFile = '') {
  const program = ['--import=tsx', 'tests/support/build-next-version.ts', dist, onlyFile];
  return promisify(execFile)(process.execPath, program, { cwd: inProject() });
}
