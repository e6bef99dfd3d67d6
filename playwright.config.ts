import { defineConfig } from '@playwright/test';
import { QUIET_CHROMIUM } from './scripts/support/chromium';

/** The headless shell has no notifications and no Background Sync. */
const NEEDS_WHOLE_BROWSER = /@whole/;

/** Unlike the whole browser, the shell lets a page copy text only with these. */
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

/** For pages that live for seconds: optimise only the hottest code, and collect garbage seldom. */
const SHORT_LIVED = '--no-maglev --invocation-count-for-turbofan=100000 --min-semi-space-size=16 --no-flush-bytecode';

/** No graphics card to look for, and fewer messages between processes. */
const FRUGAL = ['--disable-gpu', '--enable-features=NetworkServiceInProcess2', `--js-flags=${SHORT_LIVED}`];

const runIn = (shell: string | undefined) => ({
  launchOptions: {
    executablePath: shell || process.env.CHROMIUM_BIN,
    args: [...QUIET_CHROMIUM, ...(shell ? FRUGAL : [])],
  },
});

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/support/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 740 },
    // With no graphics card, drawing the frames of animations is a quarter of a test's work.
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    {
      name: 'shell',
      grepInvert: NEEDS_WHOLE_BROWSER,
      use: { ...runIn(process.env.HEADLESS_SHELL_BIN), permissions: CLIPBOARD },
    },
    { name: 'whole', grep: NEEDS_WHOLE_BROWSER, use: runIn(undefined) },
  ],
});
