import { afterAll, expect, test } from 'vitest';
import { startGoogle } from '../support/google';
import { sharedServer } from '../support/shared-server';

const google = await startGoogle();
afterAll(google.close);
const server = await sharedServer(google.env);

test('a role sent along with a Google sign-up is dropped', async () => {
  const users = server.guest().collection('users');
  const [{ authURL, codeVerifier }] = (await users.listAuthMethods()).oauth2.providers;
  const back = `${server.address}/auth/google`;
  const code = new URL((await fetch(authURL + back, { redirect: 'manual' })).headers.get('Location')).searchParams.get(
    'code',
  );
  const { record } = await users.authWithOAuth2Code('google', code, codeVerifier, back, {
    role: 'admin',
    email: 'imam@example.org',
  });
  expect(record).toMatchObject({ role: '', email: 'yusuf@example.org' });
});
