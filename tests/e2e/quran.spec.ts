import { readQuran } from '../../scripts/build/quran';
import {
  test as base,
  button,
  clipboard,
  expect,
  fill,
  heading,
  items,
  link,
  navigate,
  readyForOffline,
  region,
  setOnline,
  signIn,
  whileRunning,
} from '../support/browser';
import { standInForRecitation } from '../support/recitation';
import { startVerseService } from '../support/verse-service';

const test = base.extend({ verses: whileRunning(startVerseService), env: ({ verses }, use) => use(verses.env) });

const quran = readQuran();
const card = (page) => page.getByRole('article', { name: 'Verse' });
/** Makes every later draw the last of whatever there is to draw from. */
const drawLast = (page) => page.evaluate(() => Object.assign(Math, { random: () => 0.999999 }) && null);

test('the verse page draws from all 6,236, plays only on request, and offline draws from the phone', {
  tag: ['@offline', '@new'],
}, async ({ page, context, server, network }) => {
  const host = await standInForRecitation(context);
  host.failing = [6236];
  await server.setSettings({ shippedTranslationOnly: true });
  await signIn(page, await server.member(), '/more');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await drawLast(page);
  await link(page, 'Verse and hadith').click();
  await expect(card(page)).toContainText(quran[367].arabic);
  await expect(card(page)).toContainText('The recitation needs a connection.');
  await expect(region(page, 'Hadith')).toContainText('Sahih Muslim 2699');
  await expect(page.getByText('Failed to fetch Quran verse')).toBeHidden();

  await setOnline(context, network, true);
  await expect(button(page, 'Listen')).toBeVisible();
  await button(page, 'Reshuffle').click();
  const last = quran[6235];
  await expect(card(page)).toContainText(
    `An-NasVerse 6${last.surahName}${last.arabic}Tafsir (Translation)${last.translation}An-Nas 114:6 · Saheeh International`,
  );
  await expect(region(page, 'Hadith')).toContainText('Sahih al-Bukhari 1417');
  await button(card(page), 'Share').click();
  await expect.poll(() => clipboard(page)).toContain(`${last.arabic}\n\n${last.translation}`);
  await expect(card(page)).toContainText(/Estimated data: \d+ kB/);
  expect(host.asked).toEqual([]);
  await button(page, 'Listen').click();
  await expect(region(page, 'Recitation')).toContainText('The recitation could not be loaded.');
  expect(host.asked).toEqual([6236]);
});

test("Asad's translation never replaces a text being read; it shows next time, named, and offline", {
  tag: ['@offline', '@new'],
}, async ({ page, context, network, verses }) => {
  await page.clock.setFixedTime('2027-01-01T09:00+03:00');
  verses.mode = 'slow';
  await page.goto('/');
  const ayah = region(page, 'Ayah of the Day');
  await expect(ayah).toContainText('Saheeh International');
  await expect.poll(() => verses.asked).toContain(2);
  verses.mode = 'well';
  verses.release();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('jamaa.asad'))).toContain('of verse 2.');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await expect(ayah).toContainText(quran[1].translation);
  await page.reload();
  await expect(ayah).toContainText('Stand-in translation of verse 2.Al-Fatiha 1:2 · Muhammad Asad');
  await expect(page.getByText(/Failed to/)).toHaveCount(0);
});

test.describe('with no verse at all', () => {
  test('the failure toasts show', async ({ page, server }) => {
    await page.route('**/quran/**', (route) => route.abort());
    await signIn(page, await server.member());
    await expect(page.getByRole('status').getByText('Failed to load Ayah of the Day.')).toBeVisible();
    await navigate(page, '/verse');
    await expect(page.getByRole('status').getByText('Failed to fetch Quran verse')).toBeVisible();
    await expect(region(page, 'Hadith')).toBeVisible();
  });
});

test("an admin's own verse reaches a phone, works offline, and leads into its surah and back to where one stopped", {
  tag: ['@offline', '@new'],
}, async ({ page, context, desk, server, network }) => {
  await signIn(page, await server.member());
  await readyForOffline(page);
  await signIn(desk, server.admin, '/admin/verses');
  await fill(desk, { 'Your own list of verses (optional)': '36:84' });
  await button(desk, 'Save changes').click();
  await expect(desk.getByText('“36:84” does not exist: surah 36 has 83 verses.')).toBeVisible();
  await fill(desk, { 'Your own list of verses (optional)': '36:25' });
  await button(desk, 'Save changes').click();
  await expect(region(page, 'Ayah of the Day')).toContainText('36:25');

  await link(page, 'Read in context').click();
  const verses = items(page, 'Verses');
  await expect(verses.filter({ hasText: '36:25' })).toBeInViewport();
  await verses.filter({ hasText: '36:33' }).evaluate((verse) => verse.scrollIntoView());
  await expect.poll(() => page.evaluate(() => localStorage.getItem('jamaa.member.bookmark'))).toContain('"place":3738');
  await setOnline(context, network, false);
  await page.reload();
  await expect(verses.filter({ hasText: '36:33' })).toBeInViewport();
  // This page runs on past the daily verses' files; a look at it leaves the bookmark alone.
  await page.goto('/read/3?verse=67');
  await expect(verses.filter({ hasText: '3:67' })).toBeInViewport();
  await expect(page.getByText('The rest is not on this phone')).toBeVisible();
  await navigate(page, '/read');
  await page.getByRole('link', { name: /^Continue reading/ }).click();
  await expect(verses.filter({ hasText: '36:33' })).toBeInViewport();
  await navigate(page, '/');
  await expect(region(page, 'Ayah of the Day')).toContainText('36:25');
});

test('saving the whole Quran says its size, is not called saved when cut short, and then opens any surah offline', {
  tag: ['@offline', '@new'],
}, async ({ page, context, server, network }) => {
  await signIn(page, await server.member(), '/read');
  await readyForOffline(page);
  const save = page.getByRole('button', { name: /^Save the whole Quran/ });
  await expect(save).toContainText(/A download of \d+ kB/);
  network.cutShort = ({ url }) => url.endsWith('/20.json');
  await save.click();
  await expect(page.getByText('The Quran was not all saved')).toBeVisible();
  network.cutShort = () => false;
  await save.click();
  await expect(page.getByText('The whole Quran is on this phone')).toBeVisible({ timeout: 40_000 });

  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await setOnline(context, network, false);
  const cut = quran[20 * 46];
  await page.goto(`/read/${cut.surah}?verse=${cut.numberInSurah}`);
  await expect(items(page, 'Verses').filter({ hasText: cut.arabic })).toHaveCount(1);
  await link(page, 'All surahs').click();
  await fill(page, { 'Search the Quran': 'الوسواس' });
  await expect(items(page, 'Verses found')).toHaveText([/^An-Nas 114:4/]);
  await fill(page, { 'Search the Quran': 'retreating whisperer' });
  await expect(items(page, 'Verses found').locator('mark')).toHaveText(['retreating', 'whisperer']);
  await expect(page.getByText('Words were searched only')).toBeHidden();
  await fill(page, { 'Search the Quran': 'ikhlaas' });
  await expect(items(page, 'Places')).toHaveCount(1);
  await items(page, 'Places').click();
  await expect(items(page, 'Verses')).toHaveCount(4);
  await link(page, 'Next surah: Al-Falaq').click();
  await expect(heading(page, 'Al-Falaq')).toBeVisible();
});
