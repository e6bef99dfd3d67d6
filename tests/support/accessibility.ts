import { readFileSync } from 'node:fs';
import { inProject } from '../../scripts/support/paths';
import { expect, test } from './browser';

const SMALLEST = { width: 320, height: 640 };
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
// The themes differ in nothing else.
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** The path of every route, from the router, which TanStack puts on the window. */
export const routesOf = (page) => page.evaluate(() => Object.keys(window.__TSR_ROUTER__.routesByPath));

/** Puts axe into the open app, once it shows `landmark`. Every later screen is reached without a reload. */
export async function prepareAudit(page, landmark = 'footer') {
  await page.setViewportSize(SMALLEST);
  await expect(page.locator(landmark)).toBeVisible();
  await page.evaluate(`${readFileSync(inProject('node_modules/axe-core/axe.min.js'), 'utf8')};0`);
}

/** Navigates inside the app, which must name the tab and move focus to the new screen's heading. */
export async function go(page, address, landsOn = address.split(/[?#]/)[0]) {
  await page.evaluate((to) => {
    document.activeElement.blur();
    document.title = '';
    history.pushState({}, '', to);
  }, address);
  const arrived = (path) => {
    const { localName, textContent } = document.activeElement;
    return (
      location.pathname === path &&
      localName === 'h1' &&
      document.title.startsWith(path === '/' ? 'Muslim Students Association' : `${textContent} · `) &&
      !document.querySelector('main').textContent.includes('Loading...')
    );
  };
  await expect
    .poll(() => page.evaluate(arrived, landsOn), { message: `${address} has the focus and a title`, intervals: [40] })
    .toBe(true);
}

function axeFaults(page, scope, runOnly) {
  return page.evaluate(
    async ([scope, runOnly]) => {
      // The tab bar floats over whatever is scrolled beneath it, which axe would count as a covered target.
      const style = document.querySelector('footer + div')?.style ?? {};
      style.position = 'static';
      scrollTo(0, 0);
      const { violations } = await axe.run(scope, { runOnly, resultTypes: ['violations'], preload: false });
      style.position = '';
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
    [scope, runOnly],
  );
}

/** Runs in the page. Looks at the focused control before each Tab, and returns what gives the verdict. */
function watchFocus(scope) {
  const root = document.querySelector(scope);
  const find = () =>
    [...root.querySelectorAll('a, button, input, select, textarea, summary, [tabindex="0"]')].filter(
      (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(':disabled'),
    );
  const controls = find();
  // Tab stops at one radio button of a group, and the arrow keys reach the rest.
  const stop = (control) => (control.type === 'radio' ? control.name : control);
  const unreached = new Map(controls.map((control) => [stop(control), control]));
  const faults = new Set();
  const blame = (fault, control) => faults.add(`${fault}: ${control.outerHTML.slice(0, 200)}`);
  const outlined = (element) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    return outlineStyle !== 'none' && Number.parseFloat(outlineWidth) >= 2;
  };
  function look() {
    const control = document.activeElement;
    if (!controls.includes(control)) return;
    unreached.delete(stop(control));
    const ring = [control.closest('label'), control, control.closest('li')].find((near) => near && outlined(near));
    // The picker inside a date or time field draws a ring of its own.
    if (!ring) return control.matches(':focus') && blame('no visible focus', control);
    const { left, right, top, bottom } = ring.getClientRects()[0];
    const shows = (y) => ring.contains(document.elementFromPoint((left + right) / 2, y));
    if (![top + 4, (top + bottom) / 2, bottom - 4].some(shows)) blame('focus is hidden', control);
  }
  addEventListener('keydown', look);
  return {
    // A date, a time and a player each have several stops inside.
    presses: unreached.size + 7 * root.querySelectorAll('[type^=date], [type=time], audio').length + 1,
    verdict() {
      look();
      removeEventListener('keydown', look);
      for (const control of unreached.values()) blame('Tab does not reach', control);
      const later = find().filter((control) => !controls.includes(control) && !control.closest('footer + div'));
      return { faults: [...faults], changed: later.length > 0 };
    },
  };
}

/** Tabs down the screen, where the tab bar could hide the focus, and up again, where the header could. */
async function keyboardFaults(page, scope) {
  // A quiz ignores taps for a moment after each step, and its controls would pass for covered ones.
  await expect(page.locator('main :is(.pointer-events-none button, button.pointer-events-none)')).toHaveCount(0);
  const watch = await page.evaluateHandle(watchFocus, scope);
  const presses = await watch.evaluate(({ presses }, scope) => {
    if (scope === 'main') document.querySelector(scope).focus();
    return presses;
  }, scope);
  // Sent together: they still arrive in order, and none waits for a frame.
  const tabThrough = () => Promise.all(Array.from({ length: presses }, () => page.keyboard.down('Tab')));
  await tabThrough();
  if (await page.evaluate(() => scrollY > 0)) {
    await page.keyboard.down('Shift');
    await tabThrough();
    await page.keyboard.up('Shift');
  }
  await page.keyboard.up('Tab');
  const { faults, changed } = await watch.evaluate(({ verdict }) => verdict());
  // Something arrived from the server during the walk, which therefore proves nothing.
  return changed ? keyboardFaults(page, scope) : faults;
}

function motionFaults(page, scope) {
  return page.evaluate((scope) => {
    const moves = (element, part) => {
      const { animationName, transitionDuration } = getComputedStyle(element, part);
      return animationName !== 'none' || transitionDuration !== '0s';
    };
    return [...document.querySelectorAll(`${scope}, ${scope} *`)]
      .filter((element) => moves(element) || moves(element, '::before'))
      .map((element) => `moves: ${element.outerHTML.slice(0, 200)}`);
  }, scope);
}

async function widthFaults(page, width, fontSize) {
  await page.setViewportSize({ ...SMALLEST, width });
  return page.evaluate((fontSize) => {
    const root = document.documentElement;
    root.style.fontSize = fontSize;
    const box = document.querySelector('dialog[open]') ?? root;
    const sticksOut = (element) =>
      element.getBoundingClientRect().left + element.scrollWidth > box.getBoundingClientRect().right + 1 &&
      !element.closest('.sr-only, .truncate');
    const culprit = () => [...box.querySelectorAll('*')].findLast(sticksOut)?.outerHTML.slice(0, 200);
    const faults = box.scrollWidth > box.clientWidth ? [`scrolls sideways with text at ${fontSize}: ${culprit()}`] : [];
    root.style.fontSize = '';
    return faults;
  }, fontSize);
}

/** Runs in the page. Hides each row of a long list that differs from an earlier one only in its words. */
function hideRepeatedRows(scope) {
  const shapeOf = (row) => [row, ...row.querySelectorAll('*')].map((part) => part.localName + part.classList).join();
  const repeated = [...document.querySelectorAll(`${scope} :is(li, tbody tr):nth-child(n + 13)`)].filter((row) =>
    [...row.parentElement.children].slice(0, 12).map(shapeOf).includes(shapeOf(row)),
  );
  for (const row of repeated) row.hidden = true;
  return repeated;
}

async function faultsOf(page, scope) {
  const faults = [
    ...(await motionFaults(page, scope)),
    ...(await widthFaults(page, 360, '200%')),
    ...(await widthFaults(page, 320, '100%')),
  ];
  const repeated = await page.evaluateHandle(hideRepeatedRows, scope);
  faults.push(...(await axeFaults(page, scope, WCAG)));
  await page.emulateMedia({ colorScheme: 'dark' });
  faults.push(...(await axeFaults(page, scope, COLOUR_RULES)).map((fault) => `dark, ${fault}`));
  await page.emulateMedia({ colorScheme: 'light' });
  faults.push(...(await keyboardFaults(page, scope)));
  await repeated.evaluate((rows) => rows.map((row) => row.removeAttribute('hidden')));
  return faults;
}

/** Checks the part of the open screen that `scope` selects. A fault fails the test, and lets it go on to find the rest. */
export async function audit(page, scope = 'main') {
  // Outside a step, Playwright goes through all of the test's earlier calls at each of these thousands of key presses.
  const faults = await test.step(`Audit ${page.url()}`, () => faultsOf(page, scope));
  expect.soft(faults, page.url()).toEqual([]);
}
