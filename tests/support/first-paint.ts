import { APP_SCRIPT, expect } from './browser';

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
export function whatShows() {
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
