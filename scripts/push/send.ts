// The server runs this for each batch of pushes: its own engine is slow at the cryptography, and posts one at a time.
import http from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { encrypt, generateVAPIDKeys, getVapidHeaders } from 'web-push';
import type { PushBatch, PushOutcome } from '../../src/domain/core/push';

const TIMEOUT = 6000;

/**
 * Not `fetch`, whose loading would be most of this short program's work. This follows no redirect, which would lead
 * away from the services that we know.
 */
function post(endpoint: string, headers: http.OutgoingHttpHeaders, body: Buffer): Promise<PushOutcome> {
  const { request } = new URL(endpoint).protocol === 'http:' ? http : https;
  return new Promise((resolve) => {
    request(endpoint, { method: 'POST', headers, signal: AbortSignal.timeout(TIMEOUT) }, (reply) =>
      resolve({ status: reply.resume().statusCode ?? 0, retryAfter: reply.headers['retry-after'] ?? '' }),
    )
      .on('error', () => resolve({ status: 0, retryAfter: '' }))
      .end(body);
  });
}

function sendAll({ vapid, pushes }: PushBatch): Promise<PushOutcome[]> {
  // RFC 8292 lets one token serve all of a service's endpoints.
  const tokens = new Map<string, string>();
  function tokenFor(origin: string): string {
    const token =
      tokens.get(origin) ??
      getVapidHeaders(origin, vapid.subject, vapid.publicKey, vapid.privateKey, 'aes128gcm').Authorization;
    tokens.set(origin, token);
    return token;
  }

  async function send({
    endpoint,
    p256dh,
    auth,
    payload,
    topic,
    expires,
    urgent,
  }: PushBatch['pushes'][number]): Promise<PushOutcome> {
    let body: Buffer;
    try {
      body = encrypt(p256dh, auth, payload, 'aes128gcm').cipherText;
    } catch {
      // The phone's key is not a valid P-256 point, so report the subscription as gone.
      return { status: 410, retryAfter: '' };
    }
    const headers = {
      Authorization: tokenFor(new URL(endpoint).origin),
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      TTL: String(Math.max(0, Math.floor((expires - Date.now()) / 1000))),
      ...(topic && { Topic: topic }),
      Urgency: urgent ? 'high' : 'normal',
    };
    return post(endpoint, headers, body);
  }
  return Promise.all(pushes.map(send));
}

// The batch has left the queue, so it is finished even if the server is stopping.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
const answer =
  process.argv[2] === 'keys' ? generateVAPIDKeys() : await sendAll((await json(process.stdin)) as PushBatch);
process.stdout.on('error', () => process.exit(0)).write(JSON.stringify(answer), () => process.exit(0));
