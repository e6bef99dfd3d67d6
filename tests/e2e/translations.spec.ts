import { csvOf, madeUpVerses, quranEncRows } from '../../src/features/translations/admin/translation.fixture';
import {
  button,
  expect,
  field,
  fill,
  items,
  navigate,
  radio,
  readyForOffline,
  region,
  setOnline,
  signIn,
  test,
} from '../support/browser';

const verses = madeUpVerses();
const fileOf = (some) => ({
  name: 'luganda.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(csvOf(quranEncRows(some))),
});
const CREDIT = 'A Foundation · QuranEnc.com · version 1.0.2-csv.1';

test('an admin adds a translation once; a member chooses it, saves it, reads it offline, and is told when it goes', {
  tag: '@offline',
}, async ({ page, context, desk, server, network }) => {
  await server.setSettings({ dailyVerses: '2:261', shippedTranslationOnly: true });
  await signIn(desk, server.admin, '/admin/translations');
  await field(desk, 'Choose a file').setInputFiles(fileOf(verses.toSpliced(261, 1)));
  await expect(desk.getByText(/^Verse 2:255 is missing/)).toBeVisible();
  await field(desk, 'Choose a file').setInputFiles(fileOf(verses));
  await expect(items(desk, 'Preview').nth(1)).toContainText(verses[261].text);
  await fill(desk, { 'Translator or publisher': 'A Foundation' });
  // The server publishes it, and the answer is lost.
  await desk.route(/jamaa\/translations\/\w+$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(desk, 'Add translation').click();
  await expect(desk.getByText(/it cannot be added twice/)).toBeVisible({ timeout: 30_000 });
  await button(desk, 'Add translation').click();
  await expect(desk.getByText('Luganda translation added')).toBeVisible();
  await expect(items(desk, 'Translations')).toHaveText([new RegExp(`^Luganda${CREDIT}`)]);

  await signIn(page, await server.member(), '/read/1');
  await readyForOffline(page);
  await button(page, 'Reading settings').click();
  await radio(page, 'Luganda').check();
  await button(page, 'Done').click();
  await expect(page.getByText(verses[0].text)).toBeVisible();
  // Only the part that is read, and that of the day's ayah.
  const parts = () => new Set(network.seen.flatMap((line) => /jamaa\/translations\/\w+\/(\d+)/.exec(line)?.[1] ?? []));
  await expect.poll(parts).toEqual(new Set(['0', '5']));
  await navigate(page, '/verse');
  await expect(page.getByRole('article', { name: 'Verse' })).toContainText(CREDIT);
  const save = page.getByRole('button', { name: /^Save the whole Quran/ });
  await expect(save).toContainText(/A download of \d+ kB, with the Luganda/);
  await save.click();
  await expect(page.getByText('The whole Quran is on this phone')).toBeVisible({ timeout: 30_000 });

  await setOnline(context, network, false);
  await page.goto('/');
  const ayah = region(page, 'Ayah of the Day');
  await expect(ayah).toContainText(verses[267].text);
  await expect(ayah).toContainText(CREDIT);
  await ayah.getByText('Footnotes').click();
  await expect(ayah.getByText('[2]- <i>Second</i>.')).toBeVisible();
  await navigate(page, '/read/114');
  await expect(page.getByText(verses[6234].text)).toBeVisible();
  await expect(page.getByText(`Translated by ${CREDIT}`)).toBeVisible();
  await navigate(page, '/read?q=olunyiriri');
  await expect(page.getByRole('mark').first()).toHaveText('Olunyiriri');
  await navigate(page, '/storage');
  await expect(button(page, 'Remove Luganda translation')).toBeVisible();

  await setOnline(context, network, true);
  await button(desk, 'Delete Luganda').click();
  await button(desk.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Your Luganda translation was removed')).toBeVisible();
  await expect.poll(() => page.evaluate(() => caches.keys().then(String))).not.toContain('translation');
  await navigate(page, '/');
  await expect(ayah).toContainText('2:261 · Saheeh International');
});
