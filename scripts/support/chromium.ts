import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { Problem } from './problem';
import { runTool } from './run-tool';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (names: string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** Chromium without its windows and toolbars, which makes a browser test a fifth quicker. `CHROMIUM_BIN` rules it out. */
export function findHeadlessShell(env: NodeJS.ProcessEnv): string | undefined {
  return env.CHROMIUM_BIN ? undefined : onPath(['chromium-headless-shell']).find((path) => existsSync(path));
}

export function findChromium(env: NodeJS.ProcessEnv): string {
  if (env.CHROMIUM_BIN) {
    if (existsSync(env.CHROMIUM_BIN)) return env.CHROMIUM_BIN;
    throw new Problem(`CHROMIUM_BIN is "${env.CHROMIUM_BIN}", but there is no such file.`);
  }
  const found = [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  console.log('No Chromium found; installing one for the tests...');
  if (runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium'])) return chromium.executablePath();
  throw new Problem('Install Chromium (on Debian: apt-get install chromium), or set CHROMIUM_BIN to its path.');
}

// Only the last --disable-features counts, so this repeats Playwright's own list. It adds the address bar's two pages,
// which load for each window and take as long as a short test.
const FEATURES_OFF = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,PreconnectToSearch',
  'NetworkTimeServiceQuerying,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning',
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose',
];

/** Keeps Chromium from contacting any host but this machine. */
export const QUIET_CHROMIUM = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  `--disable-features=${FEATURES_OFF}`,
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];
