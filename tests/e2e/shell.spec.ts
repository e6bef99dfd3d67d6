import { SISTERS } from '../../src/domain/core/groups';
import { ACCOUNTS } from '../../src/domain/money/setup';
import {
  button,
  downloaded,
  expect,
  heading,
  link,
  navigate,
  readyForOffline,
  region,
  setOnline,
  signIn,
  tab,
  test,
} from '../support/browser';
import { picture } from '../support/server';

// The other files run with reduced motion.
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'no-preference' }));

test('the menu opens, closes on Escape with focus restored, and warns a visitor who picks a member page', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Tabs' })).toBeHidden();
  await button(page, 'Menu').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
  await button(page, 'Menu').click();
  await link(page.getByRole('dialog'), 'Prayer Times').click();
  await expect(page.getByText('Please sign in to access this page')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/\/signin/);
  await page.goBack();
  await expect(heading(page, 'Our purpose')).toBeVisible();
});

test('a navigation names the tab and moves focus to the heading', async ({ page, server }) => {
  await signIn(page, await server.member());
  await tab(page, 'Prayer').click();
  await expect(heading(page, 'Prayer Times')).toBeFocused();
  await expect(page).toHaveTitle('Prayer Times · Muslim Students Association');
  await expect(tab(page, 'Prayer')).toHaveAttribute('aria-current', 'page');
});

test('More offers only what the committee has set up, each under the name of its screen', async ({ page, server }) => {
  await signIn(page, await server.member(), '/more');
  await downloaded(page);
  const community = region(page, 'Community').getByRole('link');
  await expect(community).toHaveText(['Contact']);
  await expect(region(page, 'Learning')).toBeHidden();
  await navigate(page, '/give');
  await expect(page.getByText('There is no number to pay to yet')).toBeVisible();
  await navigate(page, '/more');

  const lead = await server.member({ name: 'Hawa' });
  await server.grant(lead, ['events.manage']);
  await server.appoint(SISTERS, lead);
  await server.admin.collection('bookAccounts').update(ACCOUNTS.mtn, { number: '0772000111', payee: 'MSA' });
  const photo = await server.admin.collection('gallery').create({ image: picture(), imageSmall: picture() });
  await expect(community).toHaveText(['Give', 'Gallery', 'Circles', 'The committee', 'Contact']);
  await server.admin.collection('gallery').delete(photo.id);
  await expect(community).toHaveCount(4);

  const names = await page
    .getByRole('region', { name: /^(Worship|Community|Your account)$/ })
    .getByRole('link')
    .allInnerTexts();
  for (const name of names) {
    await link(page.getByRole('main'), name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await tab(page, 'More').click();
    await expect(heading(page, 'More')).toBeVisible();
  }
});

test('scroll-to-top appears after 200 px', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('contentinfo')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 201));
  await expect(button(page, 'Scroll to top')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 200));
  await expect(button(page, 'Scroll to top')).toBeHidden();
  await page.evaluate(() => scrollTo(0, 900));
  await button(page, 'Scroll to top').click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('a screen that is not on the phone says that it needs a connection', { tag: ['@offline', '@new'] }, async ({
  page,
  context,
  server,
  network,
  errors,
}) => {
  await signIn(page, server.admin, '/more');
  await readyForOffline(page);
  await setOnline(context, network, false);
  await page.goto('/admin');
  await expect(page.getByText('This screen needs a connection')).toBeVisible();
  expect(errors.splice(0)).toEqual([expect.stringContaining('Failed to fetch dynamically imported module')]);
});

test('a screen that crashes says so, and can be tried again', async ({ page, server, errors }) => {
  await signIn(page, server.admin, '/more');
  await expect(heading(page, 'More')).toBeVisible();
  await page.evaluate(() => {
    Math.atan2 = null;
  });
  await tab(page, 'Prayer').click();
  await expect(heading(page, 'Something went wrong')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Prayer Times')).toBeVisible();
  expect(errors.splice(0)).not.toEqual([]);
});
