import {
  APP_SCRIPT,
  button,
  downloaded,
  expect,
  field,
  heading,
  items,
  link,
  navigate,
  radio,
  setOnline,
  signIn,
  statusLine,
  tab,
  test,
} from '../support/browser';
import { openEarly, signInBeforeSuhoor, whatMoves } from '../support/first-paint';
import { anEvent } from '../support/server';

test('the first paint of each tab is the member’s own, and nothing in it moves when the app comes', {
  tag: '@new',
}, async ({ page, server }) => {
  const member = await server.member();
  const events = server.admin.collection('events');
  const { id } = await events.create(anEvent({ title: '<b>Iftar</b>', capacity: 40 }));
  await events.create(anEvent({ title: 'Football', forWhom: 'Brothers' }));
  await events.create(anEvent({ title: 'Tajweed', date: '2099-04-01', forWhom: 'Sisters' }));
  await server.write(member, 'event.reply', { event: id, coming: true });
  await signInBeforeSuhoor(page, server, member, '/');

  for (const [address, words] of [
    ['/', /Fajr6:02amin 2 h 2 minIqama 6:30 amSuhoor ends/],
    ['/prayer-times', /Ramadan 1448.*Suhoor ends.*Iqama 6:30 am/],
    ['/events', /<b>Iftar<\/b>(?!.*Football).*You are on the list.*Tajweed/],
    ['/halalStyle', /Kanzu.*UGX/],
  ]) {
    const letAppCome = await openEarly(page, address);
    await expect(page.getByRole('main')).toContainText(words);
    expect(await whatMoves(page, letAppCome), address).toEqual([]);
  }
});

test('the first paint shows neither a place nor a name that the member gave up with no network', async ({
  page,
  context,
  server,
  network,
}) => {
  const [member, { id }] = [await server.member(), await server.admin.collection('events').create(anEvent())];
  await server.write(member, 'event.reply', { event: id, coming: true });
  await signIn(page, member, `/events/${id}`);
  await downloaded(page);
  await setOnline(context, network, false);
  await button(page, 'I can’t come').click();
  await expect(statusLine(page)).toContainText('1 waiting');
  await navigate(page, '/edit-profile');
  await field(page, 'Name').fill('Maryam');
  await button(page, 'Save changes').click();
  await expect(heading(page, 'Maryam')).toBeVisible();
  await expect(statusLine(page)).toContainText('2 waiting');
  network.set('up');
  network.loseRequest = ({ url }) => url.startsWith('/api/');
  await openEarly(page, '/events');
  await expect(items(page, 'Events')).toHaveText([/friend\.1 coming$/]);
  await tab(page, 'Home').click();
  await expect(heading(page, 'Assalamu alaikum')).toBeVisible();
});

test.describe('before the app has come', () => {
  test.beforeEach(async ({ page, server }) => {
    await server.product({ name: 'Kanzu', category: 'Brother' });
    await server.product({ name: 'Jilbab', category: 'Sister' });
    await server.product({ name: 'Hijab', category: 'Sister' });
    await signIn(page, await server.member());
    await downloaded(page);
  });

  test('a tab opens at once, and what is tapped and typed on it takes effect', async ({ page }) => {
    const letAppCome = await openEarly(page, '/events');
    await tab(page, 'Shop').click();
    await expect(items(page, 'Products')).toHaveCount(3);
    await radio(page, 'Sister').click();
    await field(page, 'Search').pressSequentially('jil');
    await letAppCome();
    await expect(field(page, 'Search')).toBeFocused();
    await expect(items(page, 'Products')).toHaveText([/Jilbab/]);
    await expect(page).toHaveURL(/halalStyle\?(?=.*q=jil)(?=.*category=Sister)/);
    await page.goBack();
    await expect(heading(page, 'Events')).toBeVisible();
  });

  test('a link that is tapped while the first screen’s code loads is followed', async ({ page }) => {
    const letAppCome = await openEarly(page, '/events', /events-page/);
    await page.waitForFunction(() => window.__TSR_ROUTER__);
    await tab(page, 'More').click();
    await letAppCome();
    await expect(heading(page, 'More')).toBeVisible();
  });

  test('Back undoes a tab that was opened after the skip link', async ({ page }) => {
    await openEarly(page, '/events');
    await link(page, 'Skip to content').press('Enter');
    await tab(page, 'Shop').click();
    await page.goBack();
    await expect(heading(page, 'Events')).toBeVisible();
  });

  test('the page stays where it was scrolled to, and a reload returns to its place', async ({ page }) => {
    const scrollTo = (top) =>
      page.evaluate((y) => new Promise((done) => addEventListener('scroll', done) ?? window.scrollTo(0, y)), top);
    const letAppCome = await openEarly(page, '/prayer-times');
    await scrollTo(100);
    await letAppCome();
    expect(await page.evaluate('scrollY')).toBe(100);
    await scrollTo(600);
    await page.reload();
    await expect.poll(() => page.evaluate('scrollY')).toBe(600);
  });

  test('each tap counts once, also one that is still down when it comes', async ({ page }) => {
    const letAppCome = await openEarly(page, '/prayer-times?day=2030-01-01');
    await button(page, 'Next day').click();
    await button(page, 'Next day').click();
    await page.mouse.down();
    await letAppCome();
    await page.mouse.up();
    await button(page, 'Menu').click();
    await expect(page).toHaveURL(/day=2030-01-04/);
  });
});

test('a first visit is welcomed from the page alone, in the words and places that stay', { tag: '@new' }, async ({
  page,
  server,
}) => {
  await server.setSettings({ name: 'Hill <i>MSA', purpose: 'To pray & <b>learn.' });
  await page.clock.setFixedTime('2027-01-05T10:00+03:00');
  const letAppCome = await openEarly(page, '/', /first-paint-boot/);
  const texts = [page.getByText('Welcome to Hill <i>MSA'), page.getByText('To pray & <b>learn.')];
  const places = () => Promise.all(texts.map((text) => text.boundingBox()));
  const first = await places();
  await expect(page.getByRole('region', { name: 'Next prayer' })).not.toContainText(/\d/);
  await page.route('**/api/**', (route) => route.abort());
  await letAppCome();
  expect(await places()).toEqual(first);
});

test('a first paint that waits long for the app keeps up with the time', { tag: '@new' }, async ({ page }) => {
  await page.clock.install({ time: '2027-01-01T23:59+03:00' });
  await openEarly(page, '/');
  await expect(page.getByRole('main')).toContainText(/tomorrow.*Fri 1 Jan/);
  await page.clock.setSystemTime('2027-01-02T00:01+03:00');
  await expect(page.getByRole('main')).toContainText(/Next prayerKampalaFajr05:49.*Sat 2 Jan/);
});

test('a first visit whose files do not arrive says so, and offers a way on', async ({ page }) => {
  for (const files of ['**/assets/**', APP_SCRIPT]) {
    await page.route(files, (route) => route.abort());
    await page.goto('/signin');
    await expect(page.getByRole('alert')).toContainText('The app did not finish loading');
    await page.unrouteAll();
  }
  await button(page, 'Try again').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
});
