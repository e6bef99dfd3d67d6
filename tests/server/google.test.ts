import { afterAll, expect, test } from 'vitest';
import { startGoogle } from '../support/google';
import { atDesk } from '../support/register';
import { sharedServer } from '../support/shared-server';

const google = await startGoogle();
afterAll(google.close);
const server = await sharedServer(google.env);

async function signInWithGoogle(sentAlong = {}) {
  const users = server.guest().collection('users');
  const [{ authURL, codeVerifier }] = (await users.listAuthMethods()).oauth2.providers;
  const back = `${server.address}/auth/google`;
  const code = new URL((await fetch(authURL + back, { redirect: 'manual' })).headers.get('Location')).searchParams.get(
    'code',
  );
  return users.authWithOAuth2Code('google', code, codeVerifier, back, sentAlong);
}

test('a role sent along with a Google sign-up is dropped', async () => {
  const { record } = await signInWithGoogle({ role: 'admin', email: 'imam@example.org' });
  expect(record).toMatchObject({ role: '', email: 'yusuf@example.org' });
});

test('a Google account with no email neither joins nor opens an entry that has none', async () => {
  await atDesk(server);
  google.account = { sub: '1002', name: 'Nobody' };
  await expect(signInWithGoogle()).rejects.toMatchObject({ status: 400 });
});
