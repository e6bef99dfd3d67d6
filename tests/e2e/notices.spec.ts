import { button, expect, fill, signIn, submitSignIn, test } from '../support/browser';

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
