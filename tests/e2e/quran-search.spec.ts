import { readQuran } from '../../scripts/build/quran';
import { button, expect, field, heading, items, signIn, test } from '../support/browser';

// quran.spec.ts searches the whole Quran with no network, once it has saved it.
test('one box finds places and words, marks them, says how much it searched, and is there again after Back', async ({
  page,
  server,
}) => {
  await signIn(page, await server.member(), '/read?q=kahaf');
  const [box, places, verses] = [field(page, 'Search the Quran'), items(page, 'Places'), items(page, 'Verses found')];
  await expect(places).toHaveText([/^18Al-Kahf/]);
  await box.fill('juz 31');
  await expect(page.getByText('The Quran has 30 juz.')).toBeVisible();
  await box.fill('ayatul kursi');
  await expect(places).toHaveText(['Ayat al-KursiAl-Baqara 2:255']);

  await box.fill('الصلاة');
  await expect(verses.first()).toContainText(readQuran()[9].arabic);
  await expect(verses.first().locator('mark')).toHaveText(readQuran()[9].arabic.split(' ')[4]);
  await expect(page.getByText('only in the 368 of 6,236 verses that are on this phone.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Save the whole Quran A download of \d+ kB/ })).toBeVisible();

  await box.fill('believe');
  await expect(page).toHaveURL(/\?q=believe$/);
  await button(page, 'More verses').click();
  await expect(verses).toHaveCount(40);
  await verses.nth(21).click();
  await expect(heading(page, 'Al-Baqara')).toBeAttached();
  await page.goBack();
  await expect(verses.nth(21)).toBeInViewport();
  await box.fill('');
  await expect(items(page, 'Surahs')).toHaveCount(114);
});
