import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inProject } from '../../scripts/support/paths';
import { HOUR, MINUTE } from '../../src/domain/core/calendar';
import { SERVER_HEADER } from '../../src/domain/core/protocol';
import { WALL_ROUTE } from '../../src/domain/wall/content';
import { SLIDE_LASTS } from '../../src/domain/wall/slides';
import { audit, prepareAudit } from '../support/accessibility';
import { expect, expectPictureShown, heading, items, region, signIn, test } from '../support/browser';
import { copyOfBuild } from '../support/builds';
import { anAnnouncement } from '../support/server';

const LANDSCAPE = { width: 740, height: 360 };
test.use({ viewport: LANDSCAPE, dist: ({ browserName: _ }, use) => use(copyOfBuild()) });

// Far ahead, since the server keeps its own date and leaves out what has ended. Ramadan begins on 23 January.
const kampala = (time) => Date.parse(`2061-${time}+03:00`);

/** To a browser, a worker with one more byte is a new version. */
function release(dist) {
  const file = (name) => join(dist, 'current', name);
  appendFileSync(file('sw.js'), '\n');
  for (const packed of ['sw.js.br', 'sw.js.gz']) rmSync(file(packed));
  writeFileSync(file('build.json'), JSON.stringify({ ...JSON.parse(readFileSync(file('build.json'))), worker: 'new' }));
}

/** Moves the clock on in steps, inside the page, where a step costs far less. Returns each slide that was shown. */
function watch(page, steps, step) {
  return page.evaluate(
    async ([steps, step]) => {
      const shown = new Set();
      for (let done = 0; done < steps; done++) {
        await window.__pwClock.controller.fastForward(step);
        const box = document.querySelector('.wall-fit');
        if (box) shown.add(box.firstChild.offsetHeight > box.clientHeight ? 'clipped' : box.textContent);
      }
      return [...shown].join('\n');
    },
    [steps, step],
  );
}

/** A page loads the app only after a frame, which a paused clock holds back. */
function started(page) {
  const hasStarted = () => watch(page, 1, 100).then(() => page.locator('.wall').count());
  return expect.poll(hasStarted, { intervals: [100] }).toBe(1);
}

/** With the clock paused, so that a slow answer cannot time out. */
function hearFromServer(page) {
  const hasHeard = () => {
    dispatchEvent(new Event('online'));
    return JSON.parse(localStorage.getItem('jamaa.wall.contact')).state.at === Date.now();
  };
  return expect.poll(() => page.evaluate(hasHeard), { intervals: [50] }).toBe(true);
}

async function memoryOf(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { usedSize, nodes, jsEventListeners };
}

test('the wall goes through a Friday, a Ramadan night and a month with no network @offline @new', async ({
  page,
  context,
  server,
  network,
  dist,
  errors,
}) => {
  const iqama = [{ from: '2020-01-01', Fajr: '+20', Dhuhr: '13:30', Asr: '+15', Maghrib: '+10', Isha: '20:30' }];
  // The longest verse, and one that is not in the files that come with the app.
  await server.setSettings({ iqama, jumuahTime: '13:00', dailyVerses: '2:282, 94:6' });
  await server.setSettings({ logo: new File([readFileSync(inProject('public/icons/icon-192.png'))], 'logo.png') });
  const announcements = server.admin.collection('announcements');
  await announcements.create(anAnnouncement({ title: 'Members only' }));
  await announcements.create(anAnnouncement({ title: 'Iftar rota', until: '2061-02-10', onWall: true }));
  const goTo = (time) => page.clock.pauseAt(kampala(time));
  const timer = page.getByRole('timer');
  /** Everything that takes a turn. */
  const turns = () => watch(page, 22, SLIDE_LASTS);

  await test.step('it opens with none of the app, though an admin is signed in', async () => {
    await signIn(page, server.admin, '/privacy');
    await page.clock.install({ time: kampala('01-14T09:00') });
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => Object.assign(window, { awake: true }) && { release() {} };
    });
    await page.goto('/screen');
    await expect(page.getByRole('alert')).toContainText(/clock is \d+ days fast/);
    await expect(page.locator('header, footer, nav, a')).toHaveCount(0);
    expect(await page.evaluate('window.awake')).toBe(true);
    await expect
      .poll(async () => (await watch(page, 1, 5000)) && page.locator('.wall-status span').textContent(), {
        timeout: 45_000,
        intervals: [200],
      })
      .toBe('Kampala · Up to date');
    // The volunteer leaves now, so the logo must be stored already.
    expect(await page.evaluate(async () => Boolean(await caches.match(document.querySelector('img').src)))).toBe(true);
  });

  await test.step('a tapped notification opens the app beside it', async () => {
    const opened = await context.serviceWorkers()[0].evaluate(async () => {
      const paths = [];
      clients.openWindow = (path) => paths.push(path);
      const notification = { close() {}, data: { path: '/events' } };
      await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil })),
      );
      return paths;
    });
    expect(opened).toEqual(['/events']);
  });

  await test.step('it is accessible', async () => {
    await prepareAudit(page, '.wall');
    await audit(page);
    await page.setViewportSize(LANDSCAPE);
  });

  await test.step('a Friday', async () => {
    await announcements.create(anAnnouncement({ title: 'Lost keys', onWall: true }));
    const answered = page.waitForResponse(async (reply) => (await reply.text().catch(() => '')).includes('Lost keys'), {
      timeout: 45_000,
    });
    await watch(page, 1, MINUTE / 2);
    await answered;
    await goTo('01-14T12:00');
    await expect(timer).toHaveText('Jumu’ah in 1:00:00');
    const shown = await turns();
    for (const words of ['Iftar rota', 'Lost keys', 'Scan to join']) expect(shown).toContain(words);
    expect(shown).not.toMatch(/Members only|clipped/);
    await goTo('01-14T12:58');
    await expect(region(page, 'Iqama')).toContainText('Jumu’ah in2:00');
    await goTo('01-14T13:20');
    await expect(page.getByRole('main')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  });

  await test.step('an update waits until the prayer is well over', async () => {
    release(dist);
    await page.evaluate(async () => {
      window.isOld = true;
    });
    await goTo('01-14T16:10');
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(async () => (await watch(page, 1, 5000)) && isWaiting(), { intervals: [100] }).toBe(true);
    await hearFromServer(page);
    await watch(page, 3, 5000);
    expect([await isWaiting(), await page.evaluate('window.isOld')]).toEqual([true, true]);
    await goTo('01-14T17:30');
    await hearFromServer(page);
    await watch(page, 1, 5000);
    // Small steps, since it restarts only within a minute of an answer.
    const isOld = () => watch(page, 1, 250).then(() => page.evaluate('window.isOld'));
    await expect.poll(() => isOld().catch(() => true), { intervals: [100] }).toBeUndefined();
    await started(page);
    await expect(timer).toContainText('Maghrib in');
  });

  await test.step('a Ramadan night', async () => {
    // From here the server's clock agrees with the steered one.
    const body = { now: kampala('02-01T19:00'), version: '' };
    await goTo('02-01T19:00');
    network.answer = ({ url }) => url.startsWith(WALL_ROUTE) && { status: 200, headers: { [SERVER_HEADER]: 1 }, body };
    await expect(timer).toHaveText('Iftar in 6:00');
    const askAgain = () => page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => askAgain().then(() => page.getByRole('alert').count())).toBe(0);
    network.set('down');
    await goTo('02-01T19:06');
    await expect(heading(page, 'Iftar')).toBeVisible();
    await goTo('02-01T21:30');
    await expect(region(page, 'Isha is being prayed')).toBeVisible();
    await goTo('02-02T05:00');
    await expect(timer).toContainText('Suhoor ends in');
    await expect(items(page, 'Also')).toHaveText([/^Suhoor ends 05:4\d$/, /^Iftar 19:0\d$/]);
  });

  await test.step('a month with no network, which begins with a power cut', async () => {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');
    await page.reload();
    await started(page);
    await expect(timer).toContainText('Suhoor ends in');
    await expectPictureShown(page.locator('img'));
    // Steps of an odd length, so that they meet many different slides.
    const days = (count) => watch(page, count * 5, (24 * HOUR) / 5 + 7 * SLIDE_LASTS);
    const memoryOn = async (day) => {
      await goTo(`${day}T10:00`);
      for (let turn = 0; turn < 22 && !(await region(page, 'Join us').count()); turn++)
        await watch(page, 1, SLIDE_LASTS);
      return memoryOf(devtools);
    };
    expect(await days(6)).toContain('Iftar rota');
    const before = await memoryOn('02-09');
    await goTo('02-11T00:00');
    expect(await days(23)).not.toMatch(/Iftar rota|clipped/);
    const after = await memoryOn('03-08');
    expect(after.nodes).toBeLessThanOrEqual(before.nodes + 10);
    expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners + 2);
    expect(after.usedSize - before.usedSize).toBeLessThan(300_000);

    await expect(page.getByText('Offline · updated 34 days ago')).toBeVisible();
    const twoDays = (await turns()) + (await goTo('03-09T10:00').then(turns));
    for (const words of ['Lost keys', 'with hardship', 'contract a debt', 'Knowing of all things.'])
      expect(twoDays).toContain(words);
    expect(twoDays).not.toContain('clipped');
  });

  await test.step('a crash leaves it dark, and a minute later it is back', async () => {
    await page.evaluate('Date.prototype.getUTCSeconds = null');
    await watch(page, 1, 1000);
    await expect(page.getByRole('main')).toHaveCount(0);
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
    await expect.poll(() => errors.length).toBeGreaterThan(0);
    await Promise.all([page.waitForEvent('load'), page.clock.fastForward(MINUTE)]);
    await started(page);
    await expect(timer).toContainText('Dhuhr in');
    expect(errors.splice(0).filter((error) => !error.includes('getUTCSeconds'))).toEqual([]);
  });

  await test.step('a clock that starts in the past is warned of', async () => {
    await page.clock.setSystemTime(Date.parse('2010-01-01T07:00Z'));
    await watch(page, 1, 1000);
    await expect(page.getByRole('alert')).toContainText('clock has gone back');
  });
});
