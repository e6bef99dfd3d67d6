import { buildIfChanged } from '../build';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { findChromium } from '../support/chromium';
import { runTool } from '../support/run-tool';

/** `npm test` runs everything; `npm test -- node|browser [filter]` runs one half, passing the rest to its runner. */
export async function run([half, ...rest]: string[]): Promise<void> {
  const settings = loadEnv();
  const POCKETBASE_BIN = await findPocketBase(readConfig(settings));
  await buildIfChanged();
  const node = half === 'browser' || runTool('vitest/vitest.mjs', ['run', ...rest], { POCKETBASE_BIN });
  const browser =
    half === 'node' ||
    runTool('@playwright/test/cli.js', ['test', ...rest], { POCKETBASE_BIN, CHROMIUM_BIN: findChromium(settings) });
  process.exitCode = node && browser ? 0 : 1;
}
