import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hookBundles } from '../build/hook-files';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { inProject } from '../support/paths';
import { runTool } from '../support/run-tool';

// Separate TypeScript projects, since each runs in a different runtime with different globals.
const PROJECTS = ['.', 'src/sw', 'pb_hooks', 'scripts'];

export async function run(): Promise<void> {
  // PocketBase writes the types of its JavaScript API into any data folder that it opens.
  const folder = inProject('.cache/jsvm');
  const flags = ['dir', 'hooksDir', 'migrationsDir'].map(
    (flag) => `--${flag}=${folder}${flag === 'dir' ? '' : '/none'}`,
  );
  execFileSync(await findPocketBase(readConfig(loadEnv())), ['migrate', 'up', ...flags], { stdio: 'ignore' });
  // So that a hook's `require` of a bundle is checked against that bundle's source.
  const bundles = hookBundles().map(
    ([bundle, entry]) => `'${bundle}': typeof import(${JSON.stringify(entry.slice(0, -3))});`,
  );
  writeFileSync(join(folder, 'bundles.d.ts'), `interface Bundles {\n${bundles.join('\n')}\n}\n`);
  const results = PROJECTS.map((project) => runTool('typescript/bin/tsc', ['-p', project]));
  process.exitCode = results.every(Boolean) ? 0 : 1;
}
