import { verseNumber } from '@/domain/quran/verse-numbers';
import { readQuran } from '../../scripts/build/quran';
import {
  button,
  clipboard,
  expect,
  field,
  heading,
  items,
  link,
  navigate,
  radio,
  region,
  setOnline,
  signIn,
  statusLine,
  test,
} from '../support/browser';

const verseOf = (page, reference) => page.locator(`[data-verse="${verseNumber(...reference.split(':').map(Number))}"]`);
const place = (page) => page.getByRole('link', { name: /^Continue reading/ });
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
/** Each must be near enough to the one before to have been drawn. */
async function scrollTo(page, ...references) {
  for (const reference of references) {
    await verseOf(page, reference).waitFor();
    await frames(page);
    await verseOf(page, reference).evaluate((verse) => verse.scrollIntoView());
    await frames(page);
  }
}
async function chooseSetting(page, name) {
  await button(page, 'Reading settings').click();
  await radio(page, name).check();
  await button(page, 'Done').click();
}

test('the reader keeps the place that 0.2.0 stored, follows the member, and never moves under them', async ({
  page,
  context,
  server,
  network,
}) => {
  await server.setSettings({ dailyVerses: '3:62' });
  await page.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => ++window.awake && { release: () => window.awake-- };
  });
  await signIn(page, await server.member(), '/read', { 'jamaa.member.bookmark': { surah: 2, verse: 266, entry: 'x' } });
  await place(page).click();
  await expect(verseOf(page, '2:266')).toBeInViewport();
  await expect.poll(() => page.evaluate('awake')).toBe(1);
  await scrollTo(page, '2:269', '2:272', '2:275', '2:266');
  await link(page, 'All surahs').click();
  await expect(place(page)).toContainText('2:275');
  await expect.poll(() => page.evaluate('awake')).toBe(0);

  await navigate(page, '/');
  await link(page, 'Read in context').click();
  await scrollTo(page, '3:68');
  await link(page, 'All surahs').click();
  await expect(place(page)).toContainText('2:275');

  // As in a browser with no scroll anchoring of its own.
  await page.evaluate(() => document.documentElement.style.setProperty('overflow-anchor', 'none'));
  await navigate(page, '/read/2?verse=282');
  await verseOf(page, '2:281').waitFor();
  const top = async () => (await verseOf(page, '2:282').boundingBox())?.y;
  expect(Math.abs((await top()) - 108)).toBeLessThan(3);
  await expect(verseOf(page, '2:1')).toHaveCount(0);
  await page.evaluate(() => scrollBy(0, 700));
  const before = await top();
  for (const online of [false, true]) {
    await setOnline(context, network, online);
    await expect(page.getByText(/^Offline/).first()).toBeVisible({ visible: !online });
    await frames(page);
    expect(await top()).toBe(before);
  }

  await chooseSetting(page, 'Arabic only');
  await expect.poll(async () => Math.abs((await top()) - 108)).toBeLessThan(20);
  await expect(items(page, 'Verses')).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(field(page, 'Go to verse')).toHaveValue(String(verseNumber(2, 1)));
  await field(page, 'Go to verse').selectOption('2:142');
  await expect(page.getByText('Juz 2', { exact: true })).toBeAttached();
  await expect(verseOf(page, '2:142')).toBeInViewport();
  await navigate(page, '/read/juz/30?verse=96:19');
  await expect(verseOf(page, '96:19')).toContainText('Sajdah');
  await expect(heading(page, 'Al-Qadr')).toBeInViewport();
});

test('a verse whose page was missing is shown once it comes, unless the member has scrolled away', async ({
  page,
  context,
  server,
  network,
}) => {
  const missing = (number) => page.locator(`[data-page="${number}"]`).getByText('This part is not on this phone');
  const underBar = (reference) =>
    expect.poll(async () => Math.abs((await verseOf(page, reference).boundingBox()).y - 108)).toBeLessThan(3);
  // An earlier test may have left these in this browser's cache.
  let lost = true;
  await page.route(/quran\/v1\/(47|50)\.json/, (route) => (lost ? route.abort() : route.fallback()));
  await signIn(page, await server.member(), '/read/18?verse=60');
  await setOnline(context, network, false);
  await expect(page.getByText(/^Offline/).first()).toBeVisible();
  await expect(missing(300)).toBeInViewport();
  await missing(299).waitFor();
  lost = false;
  await setOnline(context, network, true);
  await verseOf(page, '18:53').waitFor();
  await underBar('18:60');

  // A weak connection loses the file, though the phone is online.
  lost = true;
  await navigate(page, '/read/19?verse=90');
  await expect(missing(311)).toBeInViewport();
  await missing(310).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(field(page, 'Go to verse')).not.toHaveValue(String(verseNumber(19, 90)));
  lost = false;
  await button(page.locator('[data-page="311"]'), 'Try again').dispatchEvent('click');
  await verseOf(page, '19:90').waitFor();
  await frames(page);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('a plan, a place and a bookmark that are made offline reach the member’s other phone', async ({
  page,
  desk,
  context,
  server,
  network,
}) => {
  const member = await server.member();
  await signIn(page, member, '/read/1');
  await verseOf(page, '1:7').waitFor();
  await navigate(page, '/read?list=juz');
  await expect(items(page, 'Juz')).toHaveCount(30);
  await page.waitForFunction(() => localStorage.getItem('jamaa.member.updated')?.match(/"at":[1-9]/));
  await setOnline(context, network, false);

  await button(page, 'Set a day to finish by').click();
  await page.getByRole('button', { name: /^End of Ramadan/ }).click();
  await expect(page.getByText(/^About \d+ pages? a day/)).toBeVisible();
  // So far off that a portion is one page, whatever today is.
  await field(page, 'Finish by').fill('2099-01-01');
  await button(page, 'Save').click();
  await expect(region(page, 'Your plan')).toContainText('Today: 1:1 to 1:7');
  await link(page, 'Read from 1:1').click();
  await scrollTo(page, '1:2', '1:5');
  for (const action of ['Bookmark', 'Copy']) {
    await button(page, 'Verse 1:5').press('Enter');
    await button(page, action).press('Enter');
  }
  const { arabic, translation } = readQuran()[4];
  expect(await clipboard(page)).toBe(`${arabic}\n\n${translation}\n\nQuran, Al-Fatiha 1:5 · Saheeh International`);
  await expect(verseOf(page, '1:5').getByRole('img', { name: 'Bookmarked' })).toBeVisible();
  await button(page, 'Mark as read').click();
  await link(page, 'All surahs').click();
  const stoppedAt = await place(page).textContent();
  await expect(statusLine(page)).toContainText('2 waiting');

  await setOnline(context, network, true);
  await signIn(desk, member, '/read?list=bookmarks');
  await expect(region(desk, 'Your plan')).toContainText('You have reached 2:1');
  await expect(place(desk)).toHaveText(stoppedAt);
  await button(desk, 'Remove Al-Fatiha 1:5').click();
  await expect(desk.getByText('No bookmarks yet')).toBeVisible();
});
