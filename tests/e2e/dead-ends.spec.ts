import {
  button,
  downloaded,
  expect,
  heading,
  items,
  link,
  navigate,
  radio,
  region,
  setOnline,
  signIn,
  statusLine,
  tab,
  test,
  whileRunning,
} from '../support/browser';
import { startGoogle } from '../support/google';
import { aLine, aQuiz, newId, picture } from '../support/server';

test('an order that lost its size gets another, and leaves no stuck notice once the shop deletes it', async ({
  page,
  context,
  server,
  network,
}) => {
  const kanzu = await server.product({ sizes: ['M', 'L'] });
  const orders = server.admin.collection('orders');
  await signIn(page, await server.member(), '/checkout', {
    'jamaa.member.cart': { id: newId(), lines: [aLine(kanzu)] },
  });
  await downloaded(page);
  await setOnline(context, network, false);
  await page.getByLabel('Address', { exact: true }).fill('Mary Stuart Hall');
  const place = page.getByRole('button', { name: /^Place order/ });
  await place.click();
  await server.admin.collection('products').update(kanzu.id, { sizes: ['L', 'XL'] });
  await setOnline(context, network, true);
  await button(page, 'Change order').click();
  await radio(page, 'XL').click();
  await link(page, 'Proceed to Checkout').click();
  await place.click();
  await expect(page.getByText('The shop has received it')).toBeVisible();
  const order = await orders.getFirstListItem('');
  expect(order.cartItems).toEqual([aLine(kanzu, { size: 'XL' })]);

  await setOnline(context, network, false);
  await button(page, 'Cancel order').click();
  await button(page.getByRole('dialog'), 'Cancel order').click();
  await orders.update(order.id, { status: 'Delivered' });
  await setOnline(context, network, true);
  await expect(statusLine(page)).toContainText('1 not accepted');
  await orders.update(order.id, { status: 'Shipped' });
  await expect(page.getByText('Shipped', { exact: true }).first()).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage['jamaa.member.awaitedOrders'])).toContain(order.number);
  await orders.delete(order.id);
  const removed = page.getByText(/^The shop no longer has order \d{3} \d{3}$/);
  await expect(removed).toBeVisible();
  await button(page, 'OK').click();
  await expect(removed).toBeHidden();

  await link(statusLine(page), 'Show').click();
  await expect(region(page, 'Not accepted')).toContainText('was already delivered');
  await button(page, 'Discard').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await expect(statusLine(page)).toBeEmpty();
});

test('a reply is marked on Home and More until it is read', async ({ page, server }) => {
  const member = await server.member();
  await server.write(member, 'message.send', { message: 'When is the trip?' });
  const messages = server.admin.collection('messages');
  await messages.update((await messages.getFirstListItem('')).id, { adminReply: 'On Saturday.' });
  await signIn(page, member);
  const mark = link(page, 'New reply Your message was answered');
  await expect(mark).toBeVisible();
  await tab(page, 'More').click();
  await page.getByRole('link', { name: 'Contact New reply' }).click();
  await expect(page.getByText('On Saturday.')).toBeInViewport();
  await tab(page, 'Home').click();
  await expect(items(page, 'For you').getByRole('link')).toHaveCount(3);
  await expect(mark).toBeHidden();
});

test('an admin is told what goes with a quiz, and whatever is gone or offline says so', async ({
  page,
  context,
  server,
  network,
}) => {
  const { id, version } = await server.admin.collection('quizzes').create(aQuiz());
  const attempt = { quizId: id, version, title: 'Seerah', answers: [0, 0, 0, 0, 0], showName: false };
  await server.write(await server.member(), 'quiz.attempt', attempt);
  const photo = await server.admin.collection('gallery').create({ image: picture() });
  await signIn(page, server.admin, '/admin/quizzes');
  await button(page, 'Delete Seerah').click();
  await expect(page.getByRole('dialog')).toContainText('With it go 5 questions, 1 attempt by members, and the');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Quiz deleted')).toBeVisible();

  for (const [address, way, to] of [
    [`/quiz/${id}`, 'Quizzes', '/quiz'],
    [`/admin/quiz-results/${id}`, 'Manage quizzes', '/admin/quizzes'],
    [`/events/${id}`, 'Events', '/events'],
    [`/admin/attendance/${id}`, 'Manage events', '/admin/manage-events'],
    [`/product/${id}`, 'Back to Shop', '/halalStyle'],
    [`/admin/edit-product/${id}`, 'Manage products', '/admin/manageProduct'],
    ['/read/115', 'All surahs', '/read'],
  ]) {
    await navigate(page, address);
    await expect(link(region(page, 'Not found'), way), address).toHaveAttribute('href', to);
  }

  await setOnline(context, network, false);
  await navigate(page, `/gallery?photo=${photo.id}`);
  await expect(page.getByRole('dialog')).toContainText('This photo needs a connection');
  await setOnline(context, network, true);
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
});

const withGoogle = test.extend({ google: whileRunning(startGoogle), env: ({ google }, use) => use(google.env) });

test.describe('in Instagram on an iPhone', () => {
  withGoogle.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 340.0.2',
  });

  withGoogle(
    'a visitor can reach the committee, give, and learn how to sign in with Google',
    async ({ page, server }) => {
      await server.setSettings({ contactPhone: '0772123456' });
      await page.goto('/');
      const giving = region(page, 'Support the association');
      await expect(giving.getByRole('link', { name: /0772 123 456/ })).toHaveAttribute('href', 'tel:+256772123456');

      await server.setSettings({ donationNumber: '0772123456', donationPayee: 'MSA' });
      await page.reload();
      await button(giving, 'MTN *165#').click();
      await expect(page.getByText('Paste it into the keypad of the Phone app')).toBeVisible();

      await navigate(page, '/signin');
      await expect(page.getByText('Google sign-in does not work inside this app')).toBeVisible();
      await expect(button(page, 'Continue with Google')).toBeHidden();
    },
  );
});

test('a browser that is too old says what to do, and does not start the app', async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto('/signin');
  await expect(heading(page, 'This browser cannot open the app')).toBeVisible();
  await expect(page.getByText('Loading...')).toHaveCount(0);
  await expect(page.locator('script[type=module]')).toHaveCount(0);
});
