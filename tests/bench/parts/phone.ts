import { rmSync } from 'node:fs';
import { readyForOffline, submitSignIn } from '../../support/browser';
import { startMeter } from '../../support/meter';
import { scratch } from '../../support/server';
import { frameWith, inPage, onPhone, slowDown } from '../browser';
import { startFloor } from '../floor';
import { medians, report, sleep } from '../measure';
import { filledServer } from '../seed';

const EVENTS = 'ul[aria-label=Events] h2';
const PRODUCTS = 'ul[aria-label=Products] li';

/** A tab's address, and what shows that its screen is up with its content. */
const TAPS = [
  ['/prayer-times', 'ul[aria-label="The five prayers"]'],
  ['/events', EVENTS],
  ['/halalStyle', PRODUCTS],
  ['/more', 'main a[href="/verse"]'],
  ['/', '[data-slot=greeting]'],
];

function relaunch(profile, address, selector) {
  return onPhone(profile, async (page) => {
    await page.addInitScript(`window.shown = ${inPage(frameWith, selector)}`);
    // The browser's own start-up work is no part of either page.
    await sleep(1500);
    await slowDown(page);
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate('window.shown');
  });
}

function tapThrough(profile, address) {
  return onPhone(profile, async (page) => {
    await page.goto(address);
    await slowDown(page);
    const times = {};
    for (const [path, selector] of TAPS) {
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
    });
    meter.down = true;
    await floor.close();

    const { least, prayer, events, products } = await medians(async () => ({
      least: await relaunch(profile, floor.address, '#floor'),
      prayer: await relaunch(profile, meter.address, '[data-slot=time]'),
      events: await relaunch(profile, `${meter.address}/events`, EVENTS),
      products: await relaunch(profile, `${meter.address}/halalStyle`, PRODUCTS),
    }));
    for (const [what, time, most] of [
      ['the next prayer', prayer, 2],
      ['the first events', events, 6],
      ['the first products', products, 6],
    ]) {
      report(
        `Offline relaunch to ${what}`,
        `${(time / least).toFixed(1)} × floor (${Math.round(time)} ms; ${Math.round(least)} ms)`,
        `${most} ×`,
        time <= most * least,
      );
    }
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
