import AxeBuilder from '@axe-core/playwright';
import { button, expect, heading, link, readyForOffline, setOnline, signIn, tab, test } from '../support/browser';

test('the menu opens, closes on Escape with focus restored, and warns a visitor who picks a member page', async ({
  page,
}) => {
  await page.goto('/');
  await expect(heading(page, 'Our purpose')).toBeVisible();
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

test('scroll-to-top appears after 200 px', async ({ page }) => {
  await page.goto('/');
  await expect(heading(page, 'Our purpose')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 201));
  await expect(button(page, 'Scroll to top')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 200));
  await expect(button(page, 'Scroll to top')).toBeHidden();
  await page.evaluate(() => scrollTo(0, 900));
  await button(page, 'Scroll to top').click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('an unknown address, a screen that is not on the phone and a crash each get their own page', async ({
  page,
  context,
  server,
  network,
  errors,
}) => {
  await signIn(page, server.admin);
  await page.goto('/no/such/page');
  await expect(heading(page, 'Page not found')).toBeVisible();
  await readyForOffline(page);
  await setOnline(context, network, false);
  await page.goto('/admin');
  await expect(page.getByText('This screen needs a connection')).toBeVisible();

  await page.goto('/more');
  await expect(heading(page, 'More')).toBeVisible();
  await page.evaluate(() => {
    Intl.DateTimeFormat.prototype.formatToParts = () => null;
  });
  await tab(page, 'Prayer').click();
  await expect(heading(page, 'Something went wrong')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Prayer Times')).toBeVisible();
  expect(errors.splice(0)).not.toEqual([]);
});

test.describe('in light and dark', () => {
  test.use({
    reducedMotion: 'reduce',
    viewport: { width: 320, height: 640 },
    env: { SAMPLE_CONTENT: 'true' },
  });

  test('every screen meets WCAG 2.2 AA by axe, and fits 320 px', async ({ page, server }) => {
    test.slow();
    await server.setSettings({
      donationNumber: '0700000000',
      donationPayee: 'MSA',
      contactEmail: 'committee@example.org',
      websiteUrl: 'https://example.org',
    });
    async function check(paths) {
      for (const path of paths) {
        await page.goto(path);
        await expect(page.locator('footer')).toBeVisible();
        await expect(page.getByText('Loading...')).toHaveCount(0);
        // The tab bar floats over whatever is scrolled beneath it, which axe would count as a covered target.
        await page.setViewportSize({ width: 320, height: 6000 });
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          const { violations } = await new AxeBuilder({ page })
            .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
            .analyze();
          expect(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            path,
          ).toEqual([]);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
      }
    }
    const [event] = await server.admin.collection('events').getFullList();
    await check(['/', '/signin', '/signup', '/forgot-password', '/reset-password#token', '/nothing']);
    await signIn(page, server.admin);
    await check([
      '/',
      '/prayer-times',
      '/events',
      `/events/${event.id}`,
      '/profile',
      '/edit-profile',
      '/contact',
      '/more',
    ]);
    const [product] = await server.admin.collection('products').getFullList({ filter: 'name = "Everyday abaya"' });
    await server.order(server.admin, product);
    await server.write(server.admin, 'event.reply', { event: event.id, coming: true });
    await server.write(server.admin, 'message.send', { message: 'Salaam' });
    const [photo] = await server.admin.collection('gallery').getFullList();
    await check(['/gallery', `/gallery?photo=${photo.id}`, '/resources', '/storage', '/verse', '/read', '/read/112']);
    await check(
      ['messages', 'announcements', 'gallery', 'resources/new', 'verses', `attendance/${event.id}`].map(
        (path) => `/admin/${path}`,
      ),
    );
    const [quiz] = await server.admin.collection('quizzes').getFullList();
    await server.write(server.admin, 'quiz.attempt', {
      quizId: quiz.id,
      version: quiz.version,
      answers: [0, 0, 0, 0, 0],
    });
    await check(['/quiz', '/admin/quizForm', `/admin/quiz-results/${quiz.id}`, `/quiz/${quiz.id}`]);
    await button(page, 'Practise again').click();
    await check([`/quiz/${quiz.id}`, '/halalStyle', `/product/${product.id}`]);
    await page.getByRole('radio', { name: 'M' }).check();
    await button(page, 'Add to Cart').click();
    await check(['/cart', '/checkout', '/order-success', '/admin', '/admin/post-event', '/admin/manage-events']);
    await check(['/admin/orders', '/admin/delivery-list', '/admin/manageProduct', `/admin/edit-product/${product.id}`]);
  });
});
