import { randomUUID } from 'node:crypto';
import { OAuth2Server } from 'oauth2-mock-server';

/** A real OAuth2 server on loopback, standing in for Google. It signs in whoever `account` is. */
export async function startGoogle() {
  const oauth = new OAuth2Server();
  await oauth.issuer.keys.generate('RS256');
  await oauth.start(0, '127.0.0.1');
  const address = `http://127.0.0.1:${oauth.address().port}`;
  const google = {
    account: { sub: '1001', name: 'Yusuf Kato', email: 'yusuf@example.org', email_verified: true },
    service: oauth.service,
    env: {
      GOOGLE_CLIENT_ID: 'jamaa',
      GOOGLE_CLIENT_SECRET: randomUUID(),
      GOOGLE_AUTH_URL: `${address}/authorize`,
      GOOGLE_TOKEN_URL: `${address}/token`,
      GOOGLE_USERINFO_URL: `${address}/userinfo`,
    },
    close: () => oauth.stop(),
  };
  oauth.service.on('beforeUserinfo', (reply) => Object.assign(reply, { body: google.account }));
  return google;
}
