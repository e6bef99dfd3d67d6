import { APP_SCRIPT, downloaded, expect, heading, leaveApp, radio, signIn, tab, test } from '../support/browser';
import { openEarly, signInBeforeSuhoor, whatMoves } from '../support/first-paint';
import { anEvent } from '../support/server';

/** With a real worker the tests could not hold the app back. accounts.spec.ts keeps sketches under one. */
async function leaveWithAppOnPhone(page) {
  await page.evaluate(() => Object.defineProperty(navigator.serviceWorker, 'controller', { value: {} }) && 0);
  await leaveApp(page);
}

async function launch(page, address) {
  await page.goto('/robots.txt');
  const letAppCome = await openEarly(page, address);
  await expect(tab(page, 'More')).toBeVisible();
  return letAppCome;
}

/** Only a sketch has no icons. */
const isSketch = async (page) => (await page.locator('main svg').count()) === 0;

const sketchKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('sketches')));

test('a sketch is true up to two days after the member left, and nothing in it moves when the app comes', {
  tag: '@new',
}, async ({ page, server }) => {
  const member = await server.member({ name: '<i>Amina' });
  const events = server.admin.collection('events');
  await events.create(anEvent({ title: 'Suhoor', date: '2027-02-11' }));
  await events.create(anEvent({ title: 'Football', date: '2027-02-12', forWhom: 'Brothers' }));
  await events.create(anEvent({ title: '<b>Iftar</b>', date: '2027-02-13' }));
  await signInBeforeSuhoor(page, server, member, '/halalStyle?q=nothing');
  await leaveWithAppOnPhone(page);

  for (const [time, address, words] of [
    ['11T04:07', '/', /<i>Amina.*Fajr6:02amin 1 h 55 minIqama 6:30 amSuhoor ends [\d:]+ amin 1 h \d+ min/],
    ['12T06:10', '/', /Dhuhr.*Fajr iqama 6:30 am.*Fri 12 Feb/],
    ['12T22:00', '/prayer-times', /Friday 12 February.*Fajr tomorrowNext, in 8 h \d+ min/],
    ['12T09:00', '/events', /For brothersTomorrowEveryone<b>Iftar<\/b>/],
    ['13T03:59', '/halalStyle', /Kanzu.*UGX/],
  ]) {
    await page.clock.setFixedTime(`2027-02-${time}+03:00`);
    const letAppCome = await launch(page, address);
    await expect(page.getByRole('main')).toContainText(words);
    expect(await isSketch(page), time).toBe(true);
    expect(await whatMoves(page, letAppCome), time).toEqual([]);
  }
  await page.clock.setFixedTime('2027-02-13T04:00+03:00');
  await launch(page, '/');
  await expect(page.getByRole('main')).toContainText('Sat 13 Feb');
  expect(await isSketch(page)).toBe(false);
});

test('taps on a sketch count, and a change of what it shows drops it', { tag: '@new' }, async ({ page, server }) => {
  // When the minute turns, the usual first paint replaces a sketch.
  await page.clock.setFixedTime('2027-01-07T10:00+03:00');
  await server.admin.collection('events').create(anEvent({ forWhom: 'Brothers' }));
  await server.product();
  await signIn(page, await server.member());
  await downloaded(page);
  await page.route(/\/api\/(?!files)/, (route) => route.abort());
  await leaveWithAppOnPhone(page);

  await launch(page, '/halalStyle');
  expect(await isSketch(page)).toBe(true);
  await tab(page, 'Events').click();
  await expect(heading(page, 'Quran circle')).toBeVisible();

  await page.evaluate(() => localStorage.setItem('jamaa.member.sketches/prayer-times', '{"state":{}}'));
  await launch(page, '/prayer-times');
  await expect(heading(page, 'Prayer Times'), 'in place of a damaged sketch').toBeVisible();

  await page.unroute(APP_SCRIPT);
  const letAppCome = await launch(page, '/events');
  expect(await isSketch(page)).toBe(true);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await page.evaluate(() => document.body.scrollHeight), 'a late scroll bar moves all').toBeGreaterThan(800);
  await page.setViewportSize({ width: 360, height: 740 });
  await radio(page, 'For sisters').click();
  await letAppCome();
  await expect(page.getByText('No events found.')).toBeVisible();
  // The change could as well be a revoked session, which must leave no event on the phone.
  expect(await sketchKeys(page)).toEqual([]);

  await launch(page, '/events');
  await expect(radio(page, 'For sisters')).toBeChecked();
  await expect(heading(page, 'Quran circle')).toBeHidden();

  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (!key.endsWith('/halalStyle')) return setItem.call(this, key, text);
      window.wasFull = true;
      throw new DOMException('Full', 'QuotaExceededError');
    };
    Object.defineProperty(navigator.serviceWorker, 'controller', { value: {} });
    Object.defineProperty(document, 'hidden', { value: true });
    dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => page.evaluate(() => window.wasFull)).toBe(true);
  expect(await sketchKeys(page), 'on a full phone').toEqual([]);
});
