import { createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt, encodings } from '@apeleghq/rfc8188';

/** A browser's part of RFC 8291, with a library that shares no code with the sender's. */
export async function openPush(body, ecdh, auth) {
  const keyFor = (senderKey) => {
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), Buffer.from(senderKey)]);
    return hkdfSync('sha256', ecdh.computeSecret(Buffer.from(senderKey)), auth, info, 32);
  };
  const chunks = [];
  for await (const chunk of decrypt(encodings.aes128gcm, new Blob([body]).stream(), keyFor))
    chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks).toString();
}

/** The claims of an RFC 8292 header, if its signature holds. */
export function checkVapid(authorization) {
  const [, signed, signature, publicKey] = authorization.match(/^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=([\w-]+)$/);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  if (!verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')))
    throw new Error('The signature is wrong.');
  return { ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url')), publicKey };
}

/** A stand-in on loopback for a browser maker's push service, and for the phones behind it. */
export async function startPushService({ delay = 0 } = {}) {
  const phones = new Map();
  const http = createServer(async (request, response) => {
    const phone = phones.get(request.url);
    const body = await buffer(request);
    phone.requests.push({ headers: request.headers, body, at: Date.now() });
    if (!service.held) return void setTimeout(() => response.writeHead(...phone.answer).end(), delay);
    const { held } = service;
    const answer = () => response.writeHead(...phone.answer).end();
    held.add(answer);
    response.on('close', () => held.delete(answer));
  });
  await new Promise((resolve) => http.listen({ port: 0, host: '127.0.0.1', backlog: 1024 }, resolve));
  const address = `http://127.0.0.1:${http.address().port}`;
  const service = {
    /** Between `hold` and `release`, the answers that a sender is still waiting for. */
    held: undefined,
    hold() {
      service.held = new Set();
    },
    release() {
      for (const answer of service.held ?? []) answer();
      service.held = undefined;
    },
    address,
    env: { PUSH_SERVICE_URL: address },
    newPhone() {
      const [ecdh, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/send/${phones.size}`];
      const phone = {
        answer: [201],
        requests: [],
        subscription: {
          endpoint: address + path,
          p256dh: ecdh.generateKeys('base64url'),
          auth: auth.toString('base64url'),
        },
        read: () => Promise.all(phone.requests.map(async ({ body }) => JSON.parse(await openPush(body, ecdh, auth)))),
        titles: async () => (await phone.read()).map(({ title }) => title),
      };
      phones.set(path, phone);
      return phone;
    },
    close() {
      http.closeAllConnections();
      return new Promise((resolve) => http.close(resolve));
    },
  };
  return service;
}
