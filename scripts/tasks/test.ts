import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfChanged } from '../build';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { findChromium } from '../support/chromium';
import { inProject } from '../support/paths';
import { Problem } from '../support/problem';
import { runTool } from '../support/run-tool';

/** Builds, and returns the environment that names the server and the browser. */
export async function prepareTests(withBrowser: boolean): Promise<NodeJS.ProcessEnv> {
  const settings = loadEnv();
  const POCKETBASE_BIN = await findPocketBase(readConfig(settings));
  await buildIfChanged();
  return { POCKETBASE_BIN, ...(withBrowser && { CHROMIUM_BIN: findChromium(settings) }) };
}

const [NODE, BROWSER] = ['vitest/vitest.mjs', '@playwright/test/cli.js'];

/** Side by side, so that one half has the processor while the other waits. Node's report is held back to the end. */
async function runBoth(env: NodeJS.ProcessEnv): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'jamaa-report-'));
  const report = join(folder, 'node.txt');
  const output = openSync(report, 'w');
  const node = spawn(process.execPath, [inProject('node_modules', NODE), 'run'], {
    cwd: inProject(),
    env: { ...process.env, ...env },
    stdio: ['ignore', output, output],
  });
  const browserPassed = runTool(BROWSER, ['test'], env);
  const [code] = await once(node, 'exit');
  console.log(readFileSync(report, 'utf8'));
  rmSync(folder, { recursive: true });
  if (!browserPassed) console.log('Browser tests failed: their report is above that of the Node tests.');
  return browserPassed && code === 0;
}

/** `npm test` runs everything; `npm test -- node|browser [filter]` runs one half, passing the rest to its runner. */
export async function run([half, ...rest]: string[]): Promise<void> {
  if (half && half !== 'node' && half !== 'browser')
    throw new Problem(`Name the half first, as in "npm test -- node ${half}" or "npm test -- browser ${half}".`);
  const env = await prepareTests(half !== 'node');
  const runHalf = () => runTool(half === 'node' ? NODE : BROWSER, [half === 'node' ? 'run' : 'test', ...rest], env);
  process.exitCode = (half ? runHalf() : await runBoth(env)) ? 0 : 1;
}
