import { defineConfig } from '@playwright/test';
import { QUIET_CHROMIUM } from './scripts/support/chromium';

/** The headless shell has no notifications and no Background Sync. */
const NEEDS_WHOLE_BROWSER = /@whole/;

/** Unlike the whole browser, the shell lets a page copy text only with these. */
const CLIPBOARD = ['clipboard-read', 'clipboard-write'];

/** Fewer messages between processes, and less optimising of scripts that run for only a second. */
const FRUGAL = ['--disable-gpu', '--enable-features=NetworkServiceInProcess2', '--js-flags=--no-maglev'];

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
