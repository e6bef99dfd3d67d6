import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';

const agent = new Agent({ keepAlive: true });
const DECODERS = { gzip: gunzipSync, br: brotliDecompressSync, identity: (bytes) => bytes };

/** The server may answer before it has read a body that is longer than this, which `fetch` copes with. */
const SHORT = 16_000;

/**
 * As much of `fetch` as `server.call` and PocketBase's SDK use, for a third of the CPU. The tests make tens of
 * thousands of requests.
 */
export async function lightFetch(url, options) {
  const { method, headers, body = '' } = options;
  if (typeof body !== 'string' || body.length > SHORT) return fetch(url, options);
  const usual = { 'Accept-Encoding': 'gzip', 'Content-Length': Buffer.byteLength(body) };
  const [reply] = await once(request(url, { method, headers: { ...usual, ...headers }, agent }).end(body), 'response');
  const chunks = [];
  const bytes = await once(
    reply.on('data', (chunk) => chunks.push(chunk)),
    'end',
  ).then(() => Buffer.concat(chunks));
  if (reply.headers.location) return fetch(new URL(reply.headers.location, url), { headers });
  const text = bytes.length ? String(DECODERS[reply.headers['content-encoding'] ?? 'identity'](bytes)) : '';
  return {
    url,
    status: reply.statusCode,
    get headers() {
      return new Headers(reply.headers);
    },
    text: async () => text,
    json: async () => JSON.parse(text),
  };
}
