import {
  APP_SCRIPT,
  button,
  expect,
  expectPictureShown,
  heading,
  items,
  link,
  region,
  signIn,
  tab,
  test,
} from '../support/browser';
import { anAnnouncement } from '../support/server';

test.describe('on a first start', () => {
  test.use({ env: { SAMPLE_CONTENT: 'true' } });

  test('a visitor sees every block, and the page asks no other host', { tag: '@new' }, async ({
    page,
    server,
    baseURL,
  }) => {
    const hosts = new Set();
    page.on('request', (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin));
    await server.member();
    await page.clock.install({ time: '2027-01-01T09:00+03:00' });
    await page.goto('/');
    await expect(region(page, 'Next prayer')).toContainText(/Jumu.ah\s*13:15\s*in 4 h 1\d min.*Dhuhr\s*12:53/);
    await expect(region(page, 'Ayah of the Day')).toContainText('Al-Fatiha 1:2 · Saheeh International');
    await expect(region(page, 'Our purpose')).toContainText('We are Muslim students');
    await expect(region(page, 'The importance of Salah')).toContainText(/Sahih al-Bukhari 527.*Do not delay/s);
    await expectPictureShown(region(page, 'Special thanks').locator('img').first());
    await expect(region(page, 'Support the association')).toContainText(/Al-Baqara 2:261.*Sahih Muslim 2588/);
    await expect(link(page, 'Sign in to write to the committee')).toHaveAttribute('href', '/signin?next=%2Fcontact');

    const banner = region(page, 'Our members');
    await expect(banner).toContainText('Al-Hujurat 49:10');
    await link(banner, 'Sign up and be counted').scrollIntoViewIfNeeded();
    await expect(banner.locator('p[aria-hidden]')).toHaveText('2');
    expect([...hosts]).toEqual([baseURL]);
  });

  test('an admin removes the sample content in one step', async ({ page, server }) => {
    await signIn(page, server.admin, '/admin');
    await button(page, 'Remove sample content').click();
    await button(page.getByRole('dialog'), 'Remove').click();
    await expect(button(page, 'Remove sample content')).toBeHidden();
    await tab(page, 'Events').click();
    await expect(page.getByText('No events found.')).toBeVisible();
  });
});

test('the donation number comes from the settings, copies, and has both networks’ codes', async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await server.setSettings({ donationNumber: '+256 700 000000', donationPayee: 'MSA <Treasury>' });
  await page.goto('/');
  await expect(region(page, 'Support the association')).toContainText('0700 000 000In the name of MSA <Treasury>');
  await expect(link(page, 'MTN *165#')).toHaveAttribute('href', 'tel:*165%23');
  await expect(link(page, 'Airtel *185#')).toHaveAttribute('href', 'tel:*185%23');
  await button(page, 'Copy number').click();
  await expect(page.getByText('Number copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('0700000000');
});

test('what is new comes onto a member’s first screen, and moves nothing there', async ({ page, server }) => {
  await signIn(page, await server.member());
  const [rows, shortcuts] = [items(page, 'For you'), page.getByRole('navigation', { name: 'Shortcuts' })];
  await expect(rows.getByRole('link')).toHaveCount(3);
  await expect(shortcuts.getByRole('link')).toHaveText(['Quran', 'Adhkar']);
  const below = () => heading(page, 'Ayah of the Day').boundingBox();
  const before = await below();

  await server.setSettings({ donationNumber: '0700000000', donationPayee: 'MSA', name: 'A long name '.repeat(6) });
  for (const title of ['Water', 'Keys', 'Football', 'A long title '.repeat(6)])
    await server.admin.collection('announcements').create(anAnnouncement({ title }));
  await expect(rows).toHaveText([/^A long title/, /^Football/, /^2 more for you/]);
  await expect(shortcuts.getByRole('link')).toHaveText(['Quran', 'Adhkar', 'Give']);
  expect(await below()).toEqual(before);

  await rows.last().click();
  await button(page, 'Water New announcement').click();
  await expect(heading(page, 'Water')).toBeInViewport();
  await expect(button(page, 'Water New announcement')).toBeHidden();
});

test.describe('with none of the app’s scripts', () => {
  test('the first paint shows the next prayer exactly where React will, and only on home', { tag: '@new' }, async ({
    page,
    server,
  }) => {
    await server.setSettings({ fajrOffset: 7, iqama: [{ from: '2020-01-01', Fajr: '06:30' }] });
    await page.clock.setFixedTime('2027-02-11T04:00+03:00');
    await signIn(page, await server.member(), '/', { 'jamaa.clock': { twelveHour: true } });
    await expect(heading(page, 'Coming up')).toBeVisible();
    const card = region(page, 'Next prayer');
    // The test's clock is wrong, and only React can know that.
    await expect(card.getByRole('status')).toBeVisible();
    await card.getByRole('status').evaluate((warning) => warning.remove());
    const parts = [card, link(page, 'Adhkar').first(), page.getByRole('list', { name: 'For you' })];
    const place = async () => [await card.innerText(), ...(await Promise.all(parts.map((part) => part.boundingBox())))];
    const byReact = await place();
    const { y, height } = byReact.at(-1);
    expect(y + height, 'all three rows show in Ramadan too').toBeLessThan((await tab(page, 'Home').boundingBox()).y);

    await page.route(APP_SCRIPT, (route) => route.abort());
    await page.reload();
    await expect(heading(page, 'Assalamu alaikum, Amina')).toBeVisible();
    await expect(card).toContainText(
      /Fajr6:09amin 2 h 9 minIqama 6:30 amSuhoor ends 5:4\d amin 1 h 4\d minThe earliest/,
    );
    await expect(heading(page, 'Coming up')).toBeHidden();
    expect(await place()).toEqual(byReact);
    await page.goto('/more');
    await expect(page.getByText('Loading...')).toBeVisible();
    await expect(card).toBeHidden();
  });
});

test('left open at 23:59 and woken at 00:01, it shows the new date, times and verse', { tag: '@new' }, async ({
  page,
}) => {
  await page.clock.install({ time: '2027-01-01T23:59+03:00' });
  await page.goto('/');
  await expect(region(page, 'Ayah of the Day')).toContainText('1:2');
  await expect(region(page, 'Next prayer')).toContainText(/tomorrow.*Fri 1 Jan/);
  await page.clock.setSystemTime('2027-01-02T00:01+03:00');
  await expect(region(page, 'Ayah of the Day')).toContainText('1:3');
  await expect(region(page, 'Next prayer')).toContainText(/Next prayerKampalaFajr05:49.*Sat 2 Jan/);
});

test('a clock 10 minutes wrong gets a warning by the countdown, and updates still arrive', { tag: '@new' }, async ({
  page,
  server,
}) => {
  await page.clock.install({ time: Date.now() - 10 * 60_000 });
  await signIn(page, await server.member());
  await expect(region(page, 'Next prayer')).toContainText('This phone’s clock is 10 min slow');
  await server.setSettings({ purpose: 'A new purpose.' });
  await expect(region(page, 'Our purpose')).toContainText('A new purpose.');
});

test('the prayer page has all 11 timings with the next marked, and follows the Hijri offset as home does', {
  tag: '@new',
}, async ({ page, server }) => {
  await page.clock.install({ time: '2027-02-08T14:00+03:00' });
  await signIn(page, await server.member(), '/prayer-times');
  await expect(page.getByRole('list', { name: 'The five prayers' }).getByText(/^\d\d:\d\d$/)).toHaveCount(5);
  await expect(region(page, 'Other times').getByText(/^\d\d:\d\d$/)).toHaveCount(6);
  await expect(page.getByText('Suhoor ends', { exact: true })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Suhoor ends05:43.*Imsak05:33/);
  await expect(page.locator('[aria-current="time"]')).toContainText(/AsrNext, in 2 h/);
  await expect(page.getByText("Monday 8 February 202730 Sha'ban or 1 Ramadan 1448")).toBeVisible();
  await server.setSettings({ hijriOffset: -2 });
  await expect(page.getByText("29 Sha'ban 1448")).toBeVisible();
  await expect(page.getByText('Suhoor ends', { exact: true })).toBeHidden();
  await expect(region(page, 'Islamic dates')).toContainText(
    'Ramadan begins1 Ramadan 1448Tue 9 or Wed 10 Febin 1 or 2 days',
  );
  await page.getByRole('link', { name: 'Month’s timetable' }).click();
  await expect(page.locator('tr[aria-current] td').first()).toHaveText('29');
  await tab(page, 'Home').click();
  await expect(region(page, 'Next prayer')).toContainText("29 Sha'ban 1448");
});
