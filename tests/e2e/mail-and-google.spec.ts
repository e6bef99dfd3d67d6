import {
  test as base,
  button,
  expect,
  fill,
  heading,
  signIn,
  signOut,
  submitSignIn,
  whileRunning,
} from '../support/browser';
import { startGoogle } from '../support/google';
import { linkIn, startSmtp } from '../support/smtp';

const test = base.extend({
  smtp: whileRunning(startSmtp),
  google: whileRunning(startGoogle),
  env: ({ smtp, google }, use) => use({ ...smtp.env, ...google.env }),
  baseURL: ({ server }, use) => use(server.address),
});

test("a forgotten password is reset through the mail's link, which works once", async ({ page, server, smtp }) => {
  const { email } = await server.member();
  await page.goto('/forgot-password');
  await fill(page, { Email: email });
  await button(page, 'Send reset link').click();
  await expect(page.getByText(/has an account, we will email it a link/)).toBeVisible();
  await expect.poll(() => smtp.inbox).toHaveLength(1);

  await page.goto(linkIn(smtp.inbox[0]));
  await fill(page, { 'New password': 'a new password' });
  await button(page, 'Change password').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
  await submitSignIn(page, email, 'a new password');
  await expect(heading(page, 'Assalamu alaikum, Amina')).toBeVisible();
  await page.goto(linkIn(smtp.inbox[0]));
  await expect(page.getByText('This link no longer works')).toBeVisible();
  expect(smtp.inbox).toHaveLength(1);
});

test('verifying an email is offered on the profile, and its link opens our own page', async ({
  page,
  server,
  smtp,
}) => {
  await signIn(page, await server.member(), '/profile');
  await button(page, 'Send verification email').click();
  await expect.poll(() => smtp.inbox).toHaveLength(1);
  await page.goto(linkIn(smtp.inbox[0]));
  await expect(page.getByText('Your email is verified')).toBeVisible();
  await page.goto('/profile');
  await expect(page.getByText('Email verified')).toBeVisible();
  await expect(button(page, 'Send verification email')).toBeHidden();
  await page.goto('/verify-email#nonsense');
  await expect(page.getByText('This link no longer works')).toBeVisible();
});

test('Google makes the account the first time, finds it the next, and returns to the page asked for', async ({
  page,
  server,
}) => {
  for (const path of ['/prayer-times', '/profile']) {
    await page.goto(path);
    await button(page, 'Continue with Google').click();
    await expect(page.getByText('Signed in with Google!')).toBeVisible();
    await expect(page).toHaveURL(path);
    await signOut(page);
    await expect(page.getByText('Signed out successfully')).toBeVisible();
  }
  const accounts = await server.superuser.collection('users').getFullList({ filter: 'role != "admin"' });
  expect(accounts).toMatchObject([
    { name: 'Yusuf Kato', email: 'yusuf@example.org', fromGoogle: true, verified: true },
  ]);
});

test('a member whose unverified password Google replaces is told so', async ({ page, server }) => {
  await server.member({ email: 'yusuf@example.org' });
  await page.goto('/signin');
  await button(page, 'Continue with Google').click();
  await expect(page.getByText(/Your old password no longer works/)).toBeVisible();
  await expect(heading(page, 'Assalamu alaikum, Amina')).toBeVisible();
});

test('a return from Google with the wrong state signs nobody in', async ({ page, server, google }) => {
  google.service.once('beforeAuthorizeRedirect', ({ url }) => url.searchParams.set('state', 'forged'));
  await page.goto('/signin');
  await button(page, 'Continue with Google').click();
  await expect(page.getByText('Google sign-in failed.')).toBeVisible();
  expect((await server.pull()).memberCount).toBe(1);
});
