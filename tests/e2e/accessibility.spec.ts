import { SISTERS } from '../../src/domain/core/groups';
import { FUNDS } from '../../src/domain/money/setup';
import { audit, go, prepareAudit, routesOf } from '../support/accessibility';
import { aClaim, aDraft, anAppeal, aSemester, book } from '../support/book';
import { button, expect, heading, radio, signIn, test } from '../support/browser';
import { anAdmission, nameKeeper } from '../support/door';
import { anAnnouncement, anEvent } from '../support/server';

test.use({ env: { SAMPLE_CONTENT: 'true' } });
test.describe.configure({ timeout: 240_000 });

// The routes come from the running app's router, so that a new screen is checked without being listed here.
const isForAdmins = (route) => route.startsWith('/admin');
const FOR_VISITORS = ['/signin', '/signup', '/forgot-password', '/reset-password', '/welcome', '/verify-email'];
const GOOGLE_RETURN = '/auth/google';
const isForMembers = (route) => !isForAdmins(route) && ![...FOR_VISITORS, GOOGLE_RETURN].includes(route);

/** Adds to the sample content what strains a layout. Returns an address for each route that needs more than its path. */
async function liveIn(server) {
  const { admin } = server;
  const [photo, quiz, resource] = await Promise.all(
    ['gallery', 'quizzes', 'resources'].map((name) => admin.collection(name).getFirstListItem('')),
  );
  const product = await admin.collection('products').getFirstListItem('name = "Everyday abaya"');
  const event = await admin.collection('events').create(anEvent({ repeatUntil: '2099-04-02' }));
  await admin.collection('rsvps').create({ event: event.id, userId: admin.id, attended: true });
  const announcement = await admin.collection('announcements').create(anAnnouncement());
  await server.setSettings({
    iqama: [{ from: '2020-01-01', Fajr: '+20', Dhuhr: '13:15' }],
    jumuahTime: '13:00',
    donationNumber: '0700000000',
    donationPayee: 'MSA',
    contactEmail: 'committee@example.org',
    websiteUrl: 'https://example.org',
  });
  const name = 'Abdulrahman Ssemakula-Nsubuga عبد الرحمن';
  const member = await server.member({ name, email: 'abdulrahman.ssemakula.nsubuga@students.example.org' });
  await server.order(member, product, { name, email: member.email });
  await server.write(member, 'event.reply', { event: event.id, coming: true });
  await server.write(member, 'message.send', { message: 'السلام عليكم ورحمة الله' });
  await server.write(member, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: [0, 0, 0, 0, 0] });
  const term = await server.grant(await server.member({ name: 'Hawa' }), ['events.manage']);
  const { id: toLead } = await server.appoint(SISTERS, member);
  await server.write(admin, 'circle.ask', { circle: SISTERS, note: 'Mary Stuart Hall' });
  await server.write(admin, 'message.send', { message: 'Salaam', toLead });
  const booked = { day: '2026-01-05', account: 'accountcash0000', fund: 'fundgeneral0000', amount: 1_250_000 };
  await server.write(admin, 'book.enter', { ...booked, id: 'openingbalance1', type: 'opening' });
  await server.write(admin, 'book.enter', {
    ...booked,
    id: 'expense00000001',
    type: 'out',
    party: name,
    purpose: 'Mats',
  });
  const { id: semester } = await admin.collection('duesSemesters').create(aSemester());
  await admin.collection('bookFunds').create(anAppeal());
  const dues = await book(server, admin, aDraft({ fund: FUNDS.dues, semester, userId: member.id }));
  await server.write(member, 'claim.make', aClaim());
  await nameKeeper(server, event, member);
  await server.write(member, 'door.admit', anAdmission(event, { name, walkIn: true }));
  const addresses = {
    '/give/receipts/$id': `/give/receipts/${dues}`,
    '/admin/money/entries/$id': '/admin/money/entries/expense00000001',
    '/reset-password': '/reset-password#token',
    '/welcome': '/welcome#token',
    '/prayer-times': '/prayer-times?day=2027-02-12',
    '/prayer-times/month': '/prayer-times/month?month=2027-02',
    '/events/$id': `/events/${event.id}`,
    '/product/$id': `/product/${product.id}`,
    '/read/$surah': '/read/112',
    '/read/juz/$juz': '/read/juz/30',
    '/quiz/$id': `/quiz/${quiz.id}`,
    '/admin/edit-product/$id': `/admin/edit-product/${product.id}`,
    '/admin/stock/$id': `/admin/stock/${product.id}`,
    '/admin/tally/$id': `/admin/tally/${product.id}`,
    '/admin/announcements/$id': `/admin/announcements/${announcement.id}`,
    '/admin/adhkar/$id': '/admin/adhkar/new',
    '/admin/resources/$id': `/admin/resources/${resource.id}`,
    '/events/$id/ticket': `/events/${event.id}/ticket`,
    '/admin/series/$id': `/admin/series/${event.id}`,
    '/admin/series/$id/attendance': `/admin/series/${event.id}/attendance`,
    '/door/$id': `/door/${event.id}`,
    '/admin/doors/$id': `/admin/doors/${event.id}`,
    '/admin/attendance/$id': `/admin/attendance/${event.id}`,
    '/admin/quiz-results/$id': `/admin/quiz-results/${quiz.id}`,
    '/admin/posts/$id': `/admin/posts/${term.post}`,
    '/admin/edit-event/$id': `/admin/edit-event/${event.id}`,
  };
  return { member, photo, addresses };
}

/** `then` holds, by route, what to do on a screen once it has been checked. Returns each screen's heading. */
async function visit(page, routes, addresses, then = {}) {
  const headings = {};
  for (const route of routes) {
    const address = addresses[route] ?? route;
    expect(address, 'a route with a parameter needs an address in liveIn').not.toContain('$');
    await go(page, address);
    headings[route] = await page.locator('h1').first().textContent();
    await audit(page);
    await then[route]?.();
  }
  expect(routes).toEqual(expect.arrayContaining(Object.keys(then)));
  return headings;
}

async function auditDialog(page, opener) {
  await opener.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, 'dialog');
  await page.keyboard.press('Escape');
  // Not merely hidden: a photo's viewer then goes Back, which would undo the next navigation.
  await page.locator('dialog').waitFor({ state: 'detached' });
}

test('every screen of a visitor is accessible', async ({ page, server }) => {
  const { addresses } = await liveIn(server);
  await page.goto('/');
  await prepareAudit(page);
  await audit(page, 'html');
  expect(await routesOf(page)).toEqual(expect.arrayContaining([...FOR_VISITORS, GOOGLE_RETURN]));
  await visit(page, [...FOR_VISITORS, '/no/such/page'], addresses, {
    '/no/such/page': () => expect(heading(page, 'Page not found')).toBeVisible(),
  });
  // It only passes through, to the screen that says how signing in went.
  await go(page, GOOGLE_RETURN, '/signin');
});

test('every screen of a member is accessible', async ({ page, server }) => {
  const { member, photo, addresses } = await liveIn(server);
  await signIn(page, member);
  await prepareAudit(page);
  // So that the cart and the checkout have something in them, whichever route comes first.
  await go(page, addresses['/product/$id']);
  await radio(page, 'M').check();
  await button(page, 'Add to Cart').click();
  await go(page, '/gallery');
  await auditDialog(page, page.locator(`a[href*="${photo.id}"]`));
  await visit(page, (await routesOf(page)).filter(isForMembers), addresses, {
    async '/quiz/$id'() {
      await button(page, 'Practise again').click();
      await audit(page);
    },
    async '/more'() {
      await audit(page, 'html');
      await auditDialog(page, button(page, 'Menu'));
    },
  });
});

test('every screen of an admin is accessible', async ({ page, server }) => {
  const { addresses } = await liveIn(server);
  await signIn(page, server.admin);
  await prepareAudit(page);
  let tiles = [];
  const headings = await visit(page, (await routesOf(page)).filter(isForAdmins), addresses, {
    async '/admin'() {
      tiles = await page
        .locator('main a[href^="/admin/"]:has(.text-sm)')
        .evaluateAll((links) => links.map((link) => [link.pathname, link.querySelector('.font-semibold').textContent]));
    },
    '/admin/users': () => auditDialog(page, page.getByRole('button', { name: 'Delete Abdulrahman' })),
  });
  expect(tiles).toContainEqual(['/admin/users', 'Users']);
  expect(headings, 'a tile has the name of its screen').toMatchObject(Object.fromEntries(tiles));
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, 'html');
});
