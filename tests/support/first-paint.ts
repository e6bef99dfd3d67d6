import { APP_SCRIPT, downloaded, expect, signIn } from './browser';

/** Opens an address with the app held back, and returns what lets it come. */
export async function openEarly(page, address, held = APP_SCRIPT) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(held, (route) => released.then(() => route.continue()));
  // A held script can hold up the `load` event too.
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  await expect(page.locator('#root > *').first()).toBeAttached();
  return async () => {
    release();
    await expect(page.locator('footer')).toBeAttached();
    await page.unroute(held);
  };
}

/** Runs in the page: each text, icon and field that begins on the screen, with its place and its look. */
function whatShows() {
  const leaves = [...document.querySelectorAll('#root *')].filter(
    (element) => element.matches('svg, img, input') || [...element.childNodes].some((node) => node.nodeValue?.trim()),
  );
  return leaves.flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { color, font, backgroundColor } = getComputedStyle(element);
    // The minute may turn between two looks.
    if (y > innerHeight || !height || element.matches('[role=timer]')) return [];
    const state = [element.textContent, element.value, element.checked, element.closest('a')?.href];
    return [[...state, x, y, width, height, color, font, backgroundColor].join('|')];
  });
}

/** Lets the app come, and returns what showed before and is now gone, changed or elsewhere. */
export async function whatMoves(page, letAppCome) {
  const first = await page.evaluate(whatShows);
  await letAppCome();
  const withApp = await page.evaluate(whatShows);
  return first.filter((thing) => !withApp.includes(thing));
}

/** A Ramadan night, on a site with a product and an iqama, and a phone with its own theme, clock and filter. */
export async function signInBeforeSuhoor(page, server, member, address) {
  await server.product({ name: 'Kanzu' });
  await server.setSettings({ iqama: [{ from: '2020-01-01', Fajr: '06:30' }] });
  await page.clock.setFixedTime('2027-02-11T04:00+03:00');
  await page.emulateMedia({ colorScheme: 'dark' });
  await signIn(page, member, address, {
    'jamaa.clock': { twelveHour: true },
    'jamaa.member.forWhom': { value: 'Sisters' },
  });
  await downloaded(page);
  // With an answer from the server, the app would warn that this test's clock is wrong.
  await page.route(/\/api\/(?!files)/, (route) => route.abort());
}
