import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { printDocuments } from '../artwork/documents';
import { drawIconsAndSamples } from '../artwork/render';
import { takeScreenshots } from '../artwork/screenshots';
import { buildIfChanged } from '../build';
import { findPocketBase } from '../pocketbase/find';
import { readConfig } from '../server/config';
import { loadEnv } from '../server/env-file';
import { launch } from '../server/launch';
import { freePort } from '../server/preflight';
import { findChromium, QUIET_CHROMIUM } from '../support/chromium';

/** Makes the committed images again: icons from the logo, the sample pictures and PDFs, and screenshots of a fresh site. */
export async function run(): Promise<void> {
  const settings = loadEnv();
  const browser = await chromium.launch({ executablePath: findChromium(settings), args: QUIET_CHROMIUM });
  await drawIconsAndSamples(await browser.newPage());
  await printDocuments(await browser.newPage());
  await buildIfChanged();

  const port = await freePort();
  const env = {
    PORT: String(port),
    // Points the verse service at a 404, so that the screenshots show the translation that we may ship.
    VERSE_SERVICE_URL: `http://127.0.0.1:${port}/api/none`,
    DATA_DIR: mkdtempSync(join(tmpdir(), 'jamaa-')),
    ADMIN_EMAIL: 'admin@example.org',
    ADMIN_PASSWORD: randomUUID(),
  };
  const binary = await findPocketBase(readConfig(settings));
  const server = await launch(readConfig(env), {
    binary,
    print: () => undefined,
  });
  try {
    await takeScreenshots(browser, server.address, env.ADMIN_EMAIL, env.ADMIN_PASSWORD);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(env.DATA_DIR, { recursive: true });
  }
}
