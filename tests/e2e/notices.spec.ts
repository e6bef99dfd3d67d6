import {
  button,
  expect,
  fill,
  heading,
  link,
  setOnline,
  signIn,
  statusLine,
  submitSignIn,
  test,
} from '../support/browser';

/** Reads the toasts once, since waiting would let a stale one time out. */
const toasts = (page) => page.locator('[popover]').innerText();

test('a form’s error goes when the form succeeds', async ({ page, server }) => {
  const member = await server.member();
  await page.goto('/signin');
  await submitSignIn(page, member.email, 'not my password');
  await expect(page.getByText('Invalid email or password.')).toBeVisible();
  await submitSignIn(page, member.email);
  await expect(page.getByText('Signed in successfully!')).toBeVisible();
  expect(await toasts(page)).not.toContain('Invalid');
});

test('“Saved on this phone” goes when the server answers, and no toast covers the heading', async ({
  page,
  context,
  server,
  network,
}) => {
  await signIn(page, await server.member(), '/contact');
  await fill(page, { Message: 'When is the trip?' });
  await setOnline(context, network, false);
  await expect(statusLine(page)).toContainText('Offline');
  await button(page, 'Send message').click();
  await expect(page.getByText('it goes when you are back online')).toBeVisible();
  await link(statusLine(page), 'Show').click();
  await expect(page.getByText('waiting to be sent')).toBeInViewport();
  await setOnline(context, network, true);
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  expect(await toasts(page)).not.toContain('Saved on this phone');
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.locator('[popover]').boundingBox();
  expect(y + height).toBeLessThanOrEqual((await heading(page, 'More').boundingBox()).y);
});

test('an officer whose save gets no answer is not told that it failed', async ({ page, server, network }) => {
  await signIn(page, server.admin, '/admin/announcements/new');
  network.loseReply = ({ method, url }) => method !== 'GET' && url.includes('/records');
  await fill(page, { Title: 'Water is off', Notice: 'Make wudu in your hall.', 'Show until': '2099-03-12' });
  await page.locator('button[type=submit]').click();
  await expect(page.getByText('This may have gone through')).toBeVisible();
  expect(await toasts(page)).not.toContain('Failed');
});

test('an admin withdraws a link, and whoever opens it is told at once', async ({ page, desk, server }) => {
  await server.member();
  await signIn(page, server.admin, '/admin/users');
  await button(page, 'Reset link for Amina').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Withdraw').click();
  await expect(page.getByText('Link withdrawn')).toBeVisible();
  await desk.goto(address);
  await expect(desk.getByText('This link no longer works')).toBeVisible();
});
