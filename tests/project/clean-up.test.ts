import { spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';

const answers = (address) =>
  fetch(`${address}/api/health`).then(
    () => true,
    (error) => (error.cause.code === 'ECONNREFUSED' ? false : Promise.reject(error)),
  );

test('a test file that throws, in a test or while it loads, leaves no server running', async () => {
  const run = [inProject('node_modules/vitest/vitest.mjs'), 'run', '--config=tests/project/throwing/vitest.config.ts'];
  const { stdout, stderr } = spawnSync(process.execPath, run, { cwd: inProject(), encoding: 'utf8' });
  expect(stripVTControlCharacters(stderr)).toContain('Error: Thrown while loading.');
  expect(stripVTControlCharacters(stderr)).toContain('Error: Thrown in a test.');
  const addresses = stdout.match(/(?<=Started at )\S+/g);
  await expect.poll(() => Promise.all(addresses.map(answers))).toEqual([false, false]);
});
