import { rmSync } from 'node:fs';
import { leaveApp, readyForOffline, submitSignIn } from '../../support/browser';
import { startMeter } from '../../support/meter';
import { scratch } from '../../support/server';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { startFloor } from '../floor';
import { medians, report, sleep } from '../measure';
import { filledServer } from '../seed';

/** Each tab, in the order of tapping, and what shows that its screen is up with its content. */
const CONTENT = {
  '/prayer-times': 'ul[aria-label="The five prayers"] [role=timer]',
  '/events': 'ul[aria-label=Events] h2',
  '/halalStyle': 'ul[aria-label=Products] li',
  '/more': 'main a[href="/verse"]',
  '/': 'section[aria-label="Next prayer"] [role=timer]',
};

/** The address, what it shows, and the target in floors. */
const RELAUNCHES = [
  ['/', 'the next prayer, on home', 1.6],
  ['/prayer-times', 'the next prayer, on Prayer Times', 1.6],
  ['/events', 'the first events', 2],
  ['/halalStyle', 'the first products', 2],
];

/** When the content was first painted, and when React's own was. */
function relaunch(profile, address, selector) {
  return onPhone(profile, async (page) => {
    const frame = inPage(frameWith, selector);
    await page.addInitScript(
      `window.shown = ${frame}; window.up = new Promise((done) => addEventListener('app-shown', () => done(${frame})))`,
    );
    // The browser's own start-up work is no part of either page.
    await sleep(1500);
    await slowDown(page);
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate(selector === '#floor' ? 'Promise.all([shown])' : 'Promise.all([shown, up])');
  });
}

function tapThrough(profile, address) {
  return onPhone(profile, async (page) => {
    await page.goto(address);
    await slowDown(page);
    const times = {};
    for (const [path, selector] of Object.entries(CONTENT)) {
      await sleep(2500);
      await page.evaluate(
        `addEventListener('click', ({ timeStamp }) => { window.took = ${inPage(frameWith, selector)}.then((at) => at - timeStamp) }, { capture: true, once: true })`,
      );
      const { x, y, width, height } = await page.locator(`nav[aria-label=Tabs] a[href="${path}"]`).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await sleep(1500);
      times[path] = await page.evaluate('window.took');
    }
    return times;
  });
}

export default async function offlinePhone() {
  const server = await filledServer(10);
  const [meter, floor, profile] = [await startMeter(server), await startFloor(), scratch()];
  try {
    await onPhone(profile, async (page) => {
      await page.goto(floor.address);
      await page.evaluate(
        "navigator.serviceWorker.register('/sw.js').then(() => navigator.serviceWorker.ready).then(() => 0)",
      );
      await page.goto(`${meter.address}/signin`);
      await submitSignIn(page, server.someMember.email);
      await page.waitForURL(`${meter.address}/`);
      await readyForOffline(page);
      await meter.take(/POST \/api\/realtime/);
      await sleep(1500);
      await leaveApp(page);
    });
    meter.down = true;
    await floor.close();

    const { least, ...times } = await medians(async () => {
      const run = { least: (await relaunch(profile, floor.address, '#floor'))[0] };
      for (const [path] of RELAUNCHES)
        [run[path], run[`up ${path}`]] = await relaunch(profile, meter.address + path, CONTENT[path]);
      // No sketch is kept for an address with a query.
      [run.unsketched] = await relaunch(profile, `${meter.address}/?again`, CONTENT['/']);
      return run;
    });
    const reportFloors = (what, all, most) =>
      report(
        `Offline relaunch ${what}`,
        `${all.map((time) => (time / least).toFixed(2)).join(', ')} × floor (${all.map(Math.round).join(', ')} ms; ${Math.round(least)} ms)`,
        `${most} ×`,
        Math.max(...all) <= most * least,
      );
    for (const [path, what, most] of RELAUNCHES) reportFloors(`to ${what}`, [times[path]], most);
    report(
      'The same on home, with no sketch',
      `${(times.unsketched / least).toFixed(2)} × floor (${Math.round(times.unsketched)} ms)`,
    );
    reportFloors(
      'until React is up, on those four',
      RELAUNCHES.map(([path]) => times[`up ${path}`]),
      5,
    );
    const taps = Object.values(await medians(() => tapThrough(profile, meter.address)));
    report(
      'Tap to the painted screen: Prayer, Events, Shop, More, Home',
      `${taps.map(Math.round).join(', ')} ms`,
      '200 ms',
      Math.max(...taps) <= 200,
    );
  } finally {
    await Promise.all([meter.close(), floor.close()]);
    rmSync(profile, { recursive: true });
  }
}
