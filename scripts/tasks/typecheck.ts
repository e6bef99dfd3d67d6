import { execFileSync } from 'node:child_process';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { inProject } from '../support/paths';
import { runTool } from '../support/run-tool';

// Each runs in another engine, with other globals.
const PROJECTS = ['.', 'src/sw', 'pb_hooks', 'scripts'];

export async function run(): Promise<void> {
  // PocketBase writes the types of its JavaScript API into any data folder that it opens.
  const folder = inProject('.cache/jsvm');
  const flags = ['dir', 'hooksDir', 'migrationsDir'].map(
    (flag) => `--${flag}=${folder}${flag === 'dir' ? '' : '/none'}`,
  );
  execFileSync(await findPocketBase(readConfig(loadEnv())), ['migrate', 'up', ...flags], { stdio: 'ignore' });
  const results = PROJECTS.map((project) => runTool('typescript/bin/tsc', ['-p', project]));
  process.exitCode = results.every(Boolean) ? 0 : 1;
}
