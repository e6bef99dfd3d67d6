import {
  button,
  downloaded,
  everythingStored,
  expect,
  field,
  fill,
  heading,
  items,
  link,
  navigate,
  readyForOffline,
  region,
  setOnline,
  signIn,
  signInByForm,
  signOut,
  statusLine,
  tab,
  test,
} from '../support/browser';
import { buildNextVersion, copyOfBuild } from '../support/builds';
import { aLine, anEvent, newId, picture } from '../support/server';

test.use({ serviceWorkers: 'allow' });

for (const mode of ['hanging', 'portal']) {
  test(`on a ${mode} network screens open, and nothing counts as sent`, async ({ page, server, network }) => {
    const member = await server.member();
    await server.admin.collection('events').create(anEvent());
    await signIn(page, member);
    await readyForOffline(page);
    network.set(mode);
    await page.goto('/events');
    await expect(heading(page, 'Quran circle')).toBeVisible({ timeout: 8000 });
    await navigate(page, '/edit-profile');
    await fill(page, { Name: 'Hawa' });
    await button(page, 'Save changes').click();
    await expect(statusLine(page)).toContainText(/Offline.*1 waiting/, { timeout: 25_000 });
    await expect(page.getByText('Changes saved on this phone')).toBeVisible();
    network.set('up');
    await expect(page.getByText('Profile updated!')).toBeVisible({ timeout: 25_000 });
  });
}

test('the worker leaves files, the API and the dashboard to the server, and keeps no admin code', async ({
  page,
  server,
}) => {
  const event = await server.admin.collection('events').create(anEvent({ image: picture() }));
  await signIn(page, await server.member());
  await readyForOffline(page);
  expect(await everythingStored(page)).not.toMatch(/assets\/admin/);
  const answers = {
    '/api/health': [200, 'application/json'],
    [`/api/files/events/${event.id}/${event.image}`]: [200, 'image/webp'],
    '/guide.pdf': [404, 'application/json'],
    '/assets/gone.js': [404, 'application/json'],
  };
  for (const [path, expected] of Object.entries(answers)) {
    const response = await page.goto(path);
    expect([response.status(), response.headers()['content-type']], path).toEqual(expected);
  }
  expect(await (await page.goto('/_/')).text()).toContain('PocketBase');
});

test('the worker drops the files that 0.2.0 stored, and keeps its pictures', async ({ page }) => {
  await page.goto('/robots.txt');
  await page.evaluate(async () => {
    const store = async (cache, path) => (await caches.open(cache)).put(path, new Response(''));
    await store(`workbox-precache-v2-${location.origin}/`, '/assets/old-screen.js');
    await store('jamaa-pictures', '/api/files/events/old/poster.webp');
  });
  await page.goto('/');
  await readyForOffline(page);
  await expect.poll(() => everythingStored(page)).not.toContain('old-screen.js');
  expect(await everythingStored(page)).toContain('poster.webp');
});

test('requests for data do not wake the worker, which would hold up an update', async ({ page }) => {
  await page.goto('/');
  await readyForOffline(page);
  await page.goto('/robots.txt');
  await page.evaluate(async () => (await fetch('/api/jamaa/pull?cursor=')).text());
  const routes = () =>
    page.evaluate(() =>
      performance
        .getEntriesByName(`${location.origin}/api/jamaa/pull?cursor=`)
        .map((entry) => entry.workerMatchedSourceType),
    );
  await expect.poll(routes).toEqual(['network']);
});

test('the picture cache is capped', async ({ page, server }) => {
  const event = await server.admin.collection('events').create(anEvent({ image: picture() }));
  await page.goto('/');
  await readyForOffline(page);
  await page.evaluate(async (path) => {
    const show = async (copy) => (await fetch(`${path}?copy=${copy}`)).blob();
    await Promise.all(Array.from({ length: 200 }, (_, copy) => show(copy)));
    for (let copy = 200; copy < 210; copy++) await show(copy);
  }, `/api/files/events/${event.id}/${event.image}`);
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open('jamaa-pictures')).keys()).length))
    .toBe(200);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('signing in asks the browser to keep what is stored', async ({ page, server }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToPersist: true }));
    });
    await signInByForm(page, await server.member());
    expect(await page.evaluate('window.askedToPersist')).toBe(true);
  });

  test('a member is invited to install, and after declining finds it on More', async ({ page, server }) => {
    // Headless Chromium never offers by itself.
    const offer = (outcome) =>
      page.evaluate((outcome) => {
        const prompt = async () => Object.assign(window, { prompted: outcome }) && { outcome };
        dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      }, outcome);
    const invitation = items(page, 'For you').getByRole('button', { name: /^Install the app/ });
    await signIn(page, await server.member());
    for (const outcome of ['accepted', 'dismissed']) {
      await offer(outcome);
      await invitation.click();
      expect(await page.evaluate('window.prompted')).toBe(outcome);
    }
    await page.reload();
    await offer('accepted');
    await expect(items(page, 'For you').getByRole('link')).toHaveCount(3);
    await tab(page, 'More').click();
    await expect(region(page, 'On this phone')).toContainText('Install the app');
  });

  test('a store that the browser cleared is reported clear of the footer, and refills', async ({ page, server }) => {
    await server.admin.collection('events').create(anEvent());
    await signIn(page, await server.member());
    await downloaded(page);
    await page.goto('/robots.txt');
    await page.evaluate(async () => {
      const { name } = (await indexedDB.databases()).find((database) => database.name.endsWith('--records'));
      await new Promise((resolve) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve }));
    });
    await page.goto('/events');
    const card = page.getByRole('status').filter({ hasText: 'The browser cleared what was saved' });
    await expect(card).toBeVisible();
    await expect(heading(page, 'Quran circle')).toBeVisible();
    async function roomAboveCard() {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      const last = await page.locator('footer a').last().boundingBox();
      return (await card.boundingBox()).y - last.y - last.height;
    }
    await expect.poll(roomAboveCard).toBeGreaterThanOrEqual(0);
  });

  test('a full phone says so, and keeps what was typed', async ({ page, context, server, network }) => {
    await signIn(page, await server.member(), '/edit-profile');
    await downloaded(page);
    await setOnline(context, network, false);
    await page.evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('No space left.', 'QuotaExceededError');
      };
    });
    await fill(page, { Name: 'Hawa' });
    await button(page, 'Save changes').click();
    await expect(page.getByText(/storage is full/)).toBeVisible();
    await expect(page.getByText('Failed to update profile.')).toBeVisible();
    await expect(field(page, 'Name')).toHaveValue('Hawa');
  });
});

const testOnOwnBuild = test.extend({ dist: ({ browserName: _ }, use) => use(copyOfBuild()) });

testOnOwnBuild(
  'a new build with a new local schema waits to be accepted, and keeps the cart, an unsent order and the desk',
  async ({ page, context, server, network, dist }) => {
    test.slow();
    const [member, kanzu] = [await server.member(), await server.product()];
    const addresses = async () => (await server.admin.collection('orders').getFullList()).map(({ address }) => address);
    const fillCart = (id) =>
      page.evaluate((state) => localStorage.setItem('jamaa.member.cart', JSON.stringify({ state })), {
        id,
        lines: [aLine(kanzu)],
      });
    const databases = () =>
      page.evaluate(async () => (await indexedDB.databases()).map(({ name, version }) => `${name} ${version}`));
    await server.grant(member, ['members.register']);
    await signIn(page, member, '/admin/desk');
    await readyForOffline(page);
    const keptDesks = async () => (await everythingStored(page)).match(/admin\/desk-page[^"]*/g) ?? [];
    await expect.poll(keptDesks).toHaveLength(1);
    const [oldDesk] = await keptDesks();
    const oldScreen = (await everythingStored(page)).match(/\/assets\/prayer-times-page[^"]*/)[0];

    // The server never hears of writes, until the test lets it.
    let holding = true;
    network.loseRequest = ({ method }) => holding && method === 'PUT';
    await fillCart(newId());
    await page.goto('/checkout');
    await fill(page, { Address: 'Mary Stuart Hall' });
    await page.getByRole('button', { name: /^Place order/ }).click();
    await expect(page.getByText('Your order is saved on this phone')).toBeVisible();
    await fillCart(newId());
    await page.goto('/edit-profile');
    await fill(page, { Name: 'Half typed' });
    const oldTab = await context.newPage();
    await oldTab.goto('/halalStyle');
    await expect(oldTab.getByText('White kanzu')).toBeVisible();
    const before = await databases();

    await buildNextVersion(dist);
    await server.stop();
    await server.start();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(isWaiting, { timeout: 45_000 }).toBe(true);
    // The tab with no typing in it shows that the app has heard of the update.
    await expect(button(oldTab, 'Update')).toBeVisible();
    await expect(button(page, 'Update')).toBeHidden();
    await expect(field(page, 'Name')).toHaveValue('Half typed');
    expect((await server.call(oldScreen)).status).toBe(200);
    await tab(page, 'Prayer').click();
    await expect(heading(page, 'Other times')).toBeVisible();
    await server.product({ name: 'Prayer mat' });
    await expect(oldTab.getByText('Prayer mat')).toBeVisible({ timeout: 30_000 });

    // With no network, so that whatever shows was carried over.
    await setOnline(context, network, false);
    await button(page, 'Update').click();
    await expect(heading(page, 'Other times, anew')).toBeVisible();
    await expect(link(page, 'Cart, 2 items')).toBeVisible();
    await expect(statusLine(page)).toContainText('1 waiting');
    await tab(page, 'Shop').click();
    await expect(page.getByText('White kanzu')).toBeVisible();
    const changed = (await databases()).filter((name) => !before.includes(name));
    expect(changed.join()).toMatch(/jamaa-outbox.*--records|--records.*jamaa-outbox/);
    // The shop shows from the launch copy while the store is still migrating.
    for (const mark of ['"migratedRecord":true', '"migratedWrite":true'])
      await expect.poll(() => everythingStored(page)).toContain(mark);
    expect(await everythingStored(page)).not.toContain(oldScreen);
    expect(await addresses()).toEqual([]);
    await navigate(page, '/admin/desk');
    await expect(button(page, 'Save and next')).toBeVisible();
    expect(await keptDesks()).toEqual([expect.not.stringContaining(oldDesk)]);
    await tab(page, 'Shop').click();

    holding = false;
    await server.product({ name: 'Green cap' });
    await setOnline(context, network, true);
    await expect.poll(addresses).toEqual(['Mary Stuart Hall']);
    await expect(page.getByText('Green cap')).toBeVisible();
    await expect(page.getByText(/The browser cleared/)).toBeHidden();

    // The other tab's store has moved from under it. It offers the update, and blames nothing on the phone.
    await expect(oldTab.getByText(/browser (cleared|is not letting)/)).toBeHidden();
    await button(oldTab, 'Update').click();
    await expect(oldTab.getByText('Green cap')).toBeVisible();

    // Nothing of the member's is left behind in the old version's database.
    await signOut(page);
    await expect.poll(() => everythingStored(page)).not.toMatch(/Mary Stuart Hall|White kanzu/);
  },
);
