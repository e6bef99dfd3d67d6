import { readFileSync } from 'node:fs';
import { test as base, expect as baseExpect } from '@playwright/test';
import { keepBrowser } from './kept-browser';
import { keepServer } from './kept-server';
import { startNetwork } from './network';
import { PASSWORD, startServer } from './server';

export const expect = baseExpect.extend({
  // Playwright's own describes the whole page each time that it looks in vain, for an error that seldom comes.
  async toBeVisible(locator, { visible = true, timeout = this.timeout } = {}) {
    await locator.waitFor({ state: visible === this.isNot ? 'hidden' : 'visible', timeout });
    return { pass: !this.isNot, message: () => '' };
  },
});

// Chromium reports every failed request this way, and many tests cut the network on purpose.
const NETWORK_NOISE =
  /Failed to load resource|net::ERR_|fetching the script|EventSource's response|Manifest: Line|Manifest fetch/;

export function collectErrors(context) {
  const errors = [];
  context.on('weberror', (error) => errors.push(String(error.error().stack ?? error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) errors.push(message.text());
  });
  return errors;
}

/** Any error in the console, a refusal by the content security policy included, fails the test. */
async function failOnErrors(context, use) {
  const errors = collectErrors(context);
  await use(errors);
  context.removeAllListeners('weberror').removeAllListeners('console');
  expect(errors).toEqual([]);
}

/** A fixture for a local service that runs beside the test. */
export const whileRunning =
  (start) =>
  async ({ browserName: _ }, use) => {
    const service = await start();
    await use(service);
    await service.close();
  };

const kept = (options = {}) => [
  async ({ launchOptions }, use, { project }) => {
    const { viewport, reducedMotion, permissions } = project.use;
    const browser = await keepBrowser(launchOptions, { viewport, reducedMotion, permissions, ...options });
    await use(browser);
    await browser.close();
  },
  { scope: 'worker' },
];

export const test = base.extend({
  env: [{}, { option: true }],
  /** The folder of builds to serve, if not the project's own. */
  dist: ({ browserName: _ }, use) => use(undefined),
  // The worker takes seconds to store the whole app, so only a test that is tagged for it has one.
  serviceWorkers: ({ browserName: _ }, use, { tags }) => use(tags.includes('@offline') ? 'allow' : 'block'),
  keptServer: [whileRunning(keepServer), { scope: 'worker' }],
  server: async ({ env, dist, keptServer }, use) => {
    if (!dist) return keptServer.lend(use, env);
    const server = await startServer(env, { dist });
    await use(server);
    await server.close();
  },
  keptPhone: kept(),
  keptDesk: kept({ viewport: { width: 1280, height: 800 } }),
  /** Whether the phone is a browser that has never seen the app, and not the kept one. */
  isNew: ({ hasTouch, userAgent, dist }, use, { tags }) =>
    use(Boolean(tags.includes('@new') || tags.includes('@whole') || hasTouch || userAgent || dist)),
  network: async ({ server, serviceWorkers, keptPhone, isNew }, use) => {
    const network = isNew ? await startNetwork() : keptPhone.network;
    await use(network.leadTo(server, { sparesScripts: serviceWorkers === 'block' }));
    if (isNew) await network.close();
  },
  baseURL: ({ network }, use) => use(network.address),
  context: async ({ browser, keptPhone, baseURL, serviceWorkers }, use) => {
    if (baseURL === keptPhone.network.address) return keptPhone.lend(use, serviceWorkers);
    const context = await browser.newContext();
    await use(context);
    await context.close();
  },
  page: async ({ context }, use) => use(context.pages()[0] ?? (await context.newPage())),
  errors: [({ context }, use) => failOnErrors(context, use), { auto: true }],
  /** A second person's browser, at desk size. */
  desk: ({ keptDesk, server }, use) => {
    keptDesk.network.leadTo(server);
    return keptDesk.lend((context) => failOnErrors(context, () => use(keptDesk.page)));
  },
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const items = (scope, name) => scope.getByRole('list', { name, exact: true }).getByRole('listitem');
export const tab = (page, name) => link(page.getByRole('navigation', { name: 'Tabs' }), name);
export const statusLine = (page) => page.getByRole('status', { name: 'Connection' });

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function submitSignIn(page, email, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await button(page, 'Sign in').click();
}

/** For a test about signing in itself. Others use `signIn`. */
export async function signInByForm(page, { email }, next = '/') {
  await page.goto(`/signin?next=${encodeURIComponent(next)}`);
  await submitSignIn(page, email);
  await expect(page.getByText('Signed in successfully!')).toBeVisible();
  await expect(page).not.toHaveURL(/\/signin/);
}

/** Runs in the page, before the app. It stores a session as 0.2.0 did, which every later release must open. */
function storeSession({ token, record, saved }) {
  localStorage.clear();
  for (const [key, state] of Object.entries({ ...saved, 'jamaa.session': { member: record, expired: false } }))
    localStorage.setItem(key, JSON.stringify({ version: 1, state }));
  const request = indexedDB.open('jamaa-outbox', 10);
  request.onupgradeneeded = () => {
    const writes = request.result.createObjectStore('writes', { keyPath: 'position', autoIncrement: true });
    writes.createIndex('id', 'id', { unique: true });
    writes.createIndex('owner', 'owner');
    request.result.createObjectStore('credentials');
  };
  window.sessionStored = new Promise((resolve, reject) => {
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const transaction = request.result.transaction('credentials', 'readwrite');
      transaction.objectStore('credentials').put({ owner: record.id, token, refreshedAt: Date.now() }, 'current');
      transaction.oncomplete = () => resolve(true);
      request.result.close();
    };
  });
}

/**
 * Opens the app at `address` as a member who has just signed in, with a real token but without the form. `saved` is
 * more for local storage, by key.
 */
export async function signIn(page, member, address = '/', saved = {}) {
  const { token, record } = await member.collection('users').authWithPassword(member.email, PASSWORD);
  const script = await page.addInitScript(storeSession, { token, record, saved });
  await page.goto(address);
  await page.evaluate('window.sessionStored');
  await script.dispose();
  await page.locator('footer').waitFor({ state: 'attached' });
}

/** Goes to another screen as a link would, which costs a fraction of a page load. */
export const navigate = (page, address) => page.evaluate((to) => history.pushState({}, '', to), address);

export async function signOut(page) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Logout').click();
}

const SOON = { timeout: 45_000, intervals: [100] };

/** Until the first download of records is complete. */
export async function downloaded(page) {
  const updatedAt = () => JSON.parse(localStorage.getItem('jamaa.member.updated'))?.state.at ?? 0;
  await expect.poll(() => page.evaluate(updatedAt), SOON).toBeGreaterThan(0);
}

/** Until the worker has stored the app, too. */
export async function readyForOffline(page) {
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), SOON).toBe(true);
  await downloaded(page);
}

/** Switches to another app and back, which a headless browser cannot do. The page then keeps its sketches. */
export async function leaveApp(page) {
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    delete document.hidden;
  });
  await expect.poll(() => page.evaluate(() => localStorage.getItem('jamaa.member.sketches')), SOON).not.toBeNull();
}

/** Cuts or restores the network, and tells open pages as a phone would. */
export async function setOnline(context, network, online) {
  network.set(online ? 'up' : 'down');
  for (const page of context.pages()) {
    await page.evaluate((name) => dispatchEvent(new Event(name)), online ? 'online' : 'offline');
  }
}

export async function expectPictureShown(image) {
  await image.scrollIntoViewIfNeeded();
  await expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);
}

/** All that the origin keeps, as one text: local storage, every IndexedDB row, and the caches' addresses. */
export function everythingStored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const found = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const table of database.objectStoreNames)
        found.push(await done(database.transaction(table).objectStore(table).getAll()));
      database.close();
    }
    for (const name of await caches.keys()) found.push((await (await caches.open(name)).keys()).map(({ url }) => url));
    return JSON.stringify(found);
  });
}

export async function downloadBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export async function clipboard(page) {
  await page.context().grantPermissions(['clipboard-read']);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Without this file a page stays at its first paint. */
export const APP_SCRIPT = '**/assets/index-*.js';
