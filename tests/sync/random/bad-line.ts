import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const half = (bytes) => bytes.subarray(0, bytes.length / 2);

/** Each takes a request's body and what sends it on. It returns the reply to give, or nothing to hang up. */
export const MISHAPS = {
  none: (body, send) => send(body),
  'request dropped': async () => undefined,
  'reply dropped': (body, send) => send(body).then(() => undefined),
  'request delayed': (body, send, ms) => sleep(ms).then(() => send(body)),
  'reply delayed': async (body, send, ms) => sleep(ms, await send(body)),
  'request doubled': async (body, send) => (await Promise.all([send(body), send(body)]))[1],
  async 'request repeated later'(body, send, ms) {
    void send(body, ms * 4);
    return send(body);
  },
  'request given up, yet arriving later': async (body, send, ms) => void send(body, ms * 4),
  'request cut short': (body, send) => send(half(body)),
  async 'reply cut short'(body, send) {
    const reply = await send(body);
    return reply && { ...reply, body: half(reply.body) };
  },
};

/** A proxy to the test's own server, on which each request in turn meets the next of `mishaps`. */
export async function startBadLine(server) {
  const { hostname, port } = new URL(server.address);
  const underWay = new Set();
  const track = (work) => {
    underWay.add(work);
    return work.finally(() => underWay.delete(work));
  };
  let turn = 0;
  let cuts = 0;

  const proxy = createServer(async (incoming, outgoing) => {
    if (line.isDown) return outgoing.destroy();
    const { mishap, ms } = line.mishaps[turn++ % line.mishaps.length] ?? { mishap: 'none' };
    line.met[mishap] = (line.met[mishap] ?? 0) + 1;
    const { 'content-length': _, 'transfer-encoding': __, ...headers } = incoming.headers;
    const target = { hostname, port, path: incoming.url, method: incoming.method, headers, agent: false };
    const hangUp = () => outgoing.destroy();

    if (incoming.method === 'GET' && incoming.url === '/api/realtime') {
      if (mishap.includes('dropped')) return hangUp();
      const onward = request(target, (reply) => reply.on('error', hangUp).pipe(outgoing.writeHead(200, reply.headers)));
      outgoing.on('close', () => onward.destroy());
      return onward.on('error', hangUp).end();
    }

    const cutsBefore = cuts;
    async function exchange(body, after) {
      await sleep(after);
      if (cuts !== cutsBefore) return undefined;
      const reply = await new Promise((resolve, reject) => request(target, resolve).on('error', reject).end(body));
      const { 'content-length': _, ...rest } = reply.headers;
      return { status: reply.statusCode, headers: rest, body: await buffer(reply) };
    }
    const send = (body, after = 0) => track(exchange(body, after).catch(() => undefined));
    const reply = await track(buffer(incoming).then((body) => MISHAPS[mishap](body, send, ms), hangUp));
    if (reply?.status) outgoing.writeHead(reply.status, reply.headers).end(reply.body);
    else hangUp();
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));

  const line = {
    address: `http://127.0.0.1:${proxy.address().port}`,
    mishaps: [],
    isDown: false,
    /** How often each mishap has happened. */
    met: {},
    spoil(mishaps) {
      line.mishaps = mishaps;
      turn = 0;
    },
    /** Ends every connection, and loses the copies that were still on their way. */
    cut() {
      cuts++;
      proxy.closeAllConnections();
    },
    /** Resolves once the last late copy has arrived. */
    async mend() {
      line.spoil([]);
      await Promise.all(underWay);
      await Promise.all(underWay);
    },
    close() {
      line.cut();
      proxy.close();
    },
  };
  return line;
}
