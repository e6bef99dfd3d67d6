import { expect, items, link, navigate, setOnline, signIn, test } from '../support/browser';

const verseOf = (page, reference) => items(page, 'Verses').filter({ hasText: reference });
const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
async function scrollTo(page, reference) {
  await frames(page);
  await verseOf(page, reference).evaluate((verse) => verse.scrollIntoView());
  await frames(page);
}

test('the reader keeps the place on the way out, and through a look at the day’s ayah', async ({ page, server }) => {
  await server.setSettings({ dailyVerses: '3:62' });
  await signIn(page, await server.member(), '/read/2?verse=261');
  await scrollTo(page, '2:275');
  await scrollTo(page, '2:261');
  await link(page, 'All surahs').click();
  const place = page.getByRole('link', { name: /^Continue reading/ });
  await expect(place).toContainText('2:275');

  await navigate(page, '/');
  await link(page, 'Read in context').click();
  await scrollTo(page, '3:68');
  await link(page, 'All surahs').click();
  await expect(place).toContainText('2:275');
});

test('nothing moves under the reader when the signal drops or returns', async ({ page, context, server, network }) => {
  await signIn(page, await server.member(), '/read/2?verse=281');
  await scrollTo(page, '2:282');
  await page.evaluate(() => scrollBy(0, 700));
  const top = async () => (await verseOf(page, '2:282').boundingBox())?.y;
  const before = await top();
  for (const online of [false, true]) {
    await setOnline(context, network, online);
    await expect(page.getByText(/^Offline/).first()).toBeVisible({ visible: !online });
    await frames(page);
    expect(await top()).toBe(before);
  }
});
