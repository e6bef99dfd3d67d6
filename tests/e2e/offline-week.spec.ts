import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { readQuran } from '../../scripts/build/quran';
import {
  button,
  collectErrors,
  expect,
  expectPictureShown,
  fill,
  heading,
  navigate,
  readyForOffline,
  statusLine,
  tab,
  test,
} from '../support/browser';
import { anEvent, PASSWORD, picture, scratch } from '../support/server';

test('a student signs up, loses the network for 8 days, and still has the times, the verse and the events', {
  tag: '@offline',
}, async ({ server, launchOptions }) => {
  await server.admin
    .collection('events')
    .create(anEvent({ title: 'Eid picnic', date: '2027-03-25', image: picture(), imageSmall: picture() }));
  await server.superuser
    .collection('events')
    .create(anEvent({ title: 'From the dashboard', date: '2027-03-26', image: picture('night') }));
  const profile = scratch();
  async function openPhone(time, timezoneId) {
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      timezoneId,
      baseURL: server.address,
      viewport: { width: 360, height: 740 },
    });
    await context.clock.install({ time });
    return { context, errors: collectErrors(context), page: context.pages()[0] };
  }

  const first = await openPhone('2027-03-12T22:00Z', 'Africa/Kampala');
  await first.page.goto('/signup');
  await fill(first.page, {
    Name: 'Amina Nakato',
    Phone: '0772 123 456',
    Email: 'amina@example.org',
    Password: PASSWORD,
  });
  await button(first.page, 'Create account').click();
  await expect(first.page.getByText('Account created!')).toBeVisible();
  await readyForOffline(first.page);
  const devtools = await first.context.newCDPSession(first.page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const eventPictures = () =>
    first.page.evaluate(
      async () =>
        (await (await caches.open('jamaa-pictures')).keys()).filter(({ url }) => url.includes('/events/')).length,
    );
  await expect.poll(eventPictures).toBe(2);
  // So that nothing below can be the browser's own cache at work.
  await devtools.send('Network.clearBrowserCache');
  await first.context.close();
  await server.stop();

  // Still 20 March in New York, and already the 21st in Kampala.
  const { context, page, errors } = await openPhone('2027-03-20T22:00Z', 'America/New_York');
  await page.goto('/');
  await expect(heading(page, 'Assalamu alaikum, Amina Nakato')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Next prayer' })).toContainText(
    /Fajr\s*05:57.*Sun 21 Mar · 13 Shawwal 1448/,
  );
  const verse = readQuran().find(({ surah, numberInSurah }) => surah === 2 && numberInSurah === 74);
  await expect(page.getByRole('region', { name: 'Ayah of the Day' })).toContainText(verse.arabic + verse.translation);
  await expect.poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
  await expect(statusLine(page)).toHaveText(/Offline · Updated [78] days ago/);

  await tab(page, 'Prayer').click();
  await expect(page.getByText('Sunday 21 March 2027')).toBeVisible();
  await expect(page.getByRole('list', { name: 'The five prayers' })).toHaveText(
    /Fajr.*05:57Dhuhr12:57Asr15:5[6-9]Maghrib19:00Isha19:57/,
  );

  await tab(page, 'Events').click();
  for (const title of ['Eid picnic', 'From the dashboard']) {
    await expectPictureShown(
      page.getByRole('list', { name: 'Events' }).getByRole('listitem').filter({ hasText: title }).locator('img'),
    );
  }
  for (const [path, title] of Object.entries({
    '/prayer-times/month': 'March 2027',
    '/prayer-times/qibla': 'Qibla',
    '/profile': 'Profile',
    '/edit-profile': 'Edit Profile',
    '/contact': 'Contact',
    '/more': 'More',
    '/notifications': 'Notifications',
    '/privacy': 'Privacy',
    '/quiz': 'Quizzes',
    '/gallery': 'Our Community in Photos',
    '/resources': 'Resources',
    '/storage': 'Space used',
    '/verse': 'Verse and hadith',
    '/read': 'Quran',
    '/read/2': 'Al-Baqara',
    '/halalStyle': 'Shop',
    '/cart': 'Your cart',
    '/checkout': 'Checkout',
    '/order-success': 'Your order',
  })) {
    await navigate(page, path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await context.close();
  rmSync(profile, { recursive: true });
  expect([...first.errors, ...errors]).toEqual([]);
});
