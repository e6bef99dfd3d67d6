import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfChanged } from '../build';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { findChromium, findHeadlessShell } from '../support/chromium';
import { Problem } from '../support/problem';
import { runTool } from '../support/run-tool';

/** Builds, and returns the environment that names the server and the browser. */
export async function prepareTests(withBrowser: boolean): Promise<NodeJS.ProcessEnv> {
  const settings = loadEnv();
  const POCKETBASE_BIN = await findPocketBase(readConfig(settings));
  await buildIfChanged();
  return {
    POCKETBASE_BIN,
    ...(withBrowser && { CHROMIUM_BIN: findChromium(settings), HEADLESS_SHELL_BIN: findHeadlessShell(settings) }),
  };
}

/** `npm test` runs everything; `npm test -- node|browser [filter]` runs one half, passing the rest to its runner. */
export async function run([half, ...rest]: string[]): Promise<void> {
  if (half && half !== 'node' && half !== 'browser')
    throw new Problem(`Name the half first, as in "npm test -- node ${half}" or "npm test -- browser ${half}".`);
  const prepared = await prepareTests(half !== 'node');
  // Both halves start their servers from the same migrated sites.
  const env = { ...prepared, TEST_SITES: mkdtempSync(join(tmpdir(), 'jamaa-sites-')), TEST_PASSWORD: randomUUID() };
  // A half that fails is the last to run, so that its report ends the log.
  const passed =
    (half === 'browser' || runTool('vitest/vitest.mjs', ['run', ...rest], env)) &&
    (half === 'node' || runTool('@playwright/test/cli.js', ['test', ...rest], env));
  rmSync(env.TEST_SITES, { recursive: true });
  process.exitCode = passed ? 0 : 1;
}
