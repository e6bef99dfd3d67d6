import { rmSync } from 'node:fs';
import { button, readyForOffline, submitSignIn } from './browser';
import { buildNextVersion, copyOfBuild } from './builds';
import { startMeter } from './meter';
import { startServer } from './server';

/** In kB, as sent, headers included. */
export const BUDGETS = { home: 260, offline: 600, reopening: 5, update: 60 };

/** The last that a member's app asks for at a launch: a pull once it listens for signals, and tomorrow's translation. */
const LAUNCHED = [/POST \/api\/realtime.*cursor=\w/s, /translation.*translation/s];

/** Follows one new phone from its first visit to its first update, and returns the replies of each stage. */
export async function weighVisits(page) {
  const dist = copyOfBuild();
  const server = await startServer({ SAMPLE_CONTENT: 'true' }, { dist });
  const meter = await startMeter(server);
  try {
    await page.goto(meter.address);
    await page.locator('footer').scrollIntoViewIfNeeded();
    await readyForOffline(page);
    const first = await meter.take(/amiri/, /jamaa\/translation/);
    const home = first.filter(({ path, byWorker }) => !byWorker || path.startsWith('/assets/worker/'));

    await page.getByRole('link', { name: 'Sign In' }).first().click();
    await submitSignIn(page, (await server.member()).email);
    await page.getByRole('heading', { name: 'Coming up' }).waitFor();
    await readyForOffline(page);
    const offline = [...first, ...(await meter.take(...LAUNCHED))];

    await page.goto('about:blank');
    await page.goto(meter.address);
    const reopening = await meter.take(...LAUNCHED, /sw\.js/);

    await buildNextVersion(dist, 'prayer-times-page.tsx');
    await meter.take();
    await page.evaluate('navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => 0)');
    await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), button(page, 'Update').click()]);
    return { home, offline, reopening, update: await meter.take(...LAUNCHED, /sw\.js.*sw\.js/s) };
  } finally {
    await Promise.all([meter.close(), server.close()]);
    rmSync(dist, { recursive: true });
  }
}
