import { chromium, expect } from '@playwright/test';
import { startNetwork } from './network';
import { scratch } from './server';

/** What Playwright's `serviceWorkers: 'block'` does, which cannot be switched between tests. */
function blockWorker() {
  if (navigator.serviceWorker) navigator.serviceWorker.register = async () => undefined;
}

/** Runs in the page. */
async function namesStored() {
  const databases = (await indexedDB.databases()).map(({ name }) => name);
  const workers = (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope);
  return [...Object.keys(localStorage), ...databases, ...workers, ...(await caches.keys())];
}

/**
 * A browser with one tab that tests take turns with, always at one address. It keeps the app's scripts downloaded and
 * compiled, which makes opening the app cheaper. All that the app stores is erased after each turn.
 */
export async function keepBrowser(launchOptions, options) {
  const network = await startNetwork();
  const context = await chromium.launchPersistentContext(scratch(), {
    ...launchOptions,
    ...options,
    baseURL: network.address,
    serviceWorkers: 'allow',
  });
  for (const name of ['install', 'setFixedTime', 'setSystemTime']) {
    context.clock[name] = () => Promise.reject(new Error('A clock cannot be put back, so tag this test @new.'));
  }
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const origins = new Set([network.address]);
  page.on('framenavigated', (frame) => frame.url().startsWith('http') && origins.add(new URL(frame.url()).origin));
  const scripts = [];
  const addInitScript = page.addInitScript.bind(page);
  page.addInitScript = async (...script) => scripts[scripts.push(await addInitScript(...script)) - 1];

  async function reset() {
    await Promise.all([
      ...context.pages().map((other) => other !== page && other.close()),
      ...scripts.splice(0).map((script) => script.dispose()),
      context.unrouteAll(),
      page.unrouteAll(),
    ]);
    network.leadTo(undefined).answer = () => ({ status: 200, headers: { 'Content-Type': 'text/plain' }, body: '' });
    await page.goto('/robots.txt');
    await Promise.all([
      ...[...origins].map((origin) => devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })),
      devtools.send('Page.resetNavigationHistory'),
      // Local storage too: the app saves its sketches as it is left, and that may reach the browser after the erasing.
      page.evaluate(() => sessionStorage.clear() ?? localStorage.clear()),
      page.setViewportSize(options.viewport),
      page.emulateMedia({ media: null, colorScheme: 'light', reducedMotion: options.reducedMotion }),
    ]);
    expect(await page.evaluate(namesStored), 'what the next test would find').toEqual([]);
  }

  return {
    network,
    page,
    async lend(use, serviceWorkers = 'block') {
      if (serviceWorkers === 'block') scripts.push(await context.addInitScript(blockWorker));
      await use(context);
      await reset();
    },
    close: () => Promise.all([context.close(), network.close()]),
  };
}
