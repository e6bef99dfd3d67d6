import { createServer, request } from 'node:http';
import { until } from './until';

/** Stands between a browser and the server, and counts each reply's bytes as they are sent, headers included. */
export async function startMeter(server) {
  const meter = { replies: [], down: false };
  let underWay = 0;
  const proxy = createServer((incoming, outgoing) => {
    if (meter.down) return outgoing.destroy();
    const { method, url: path, headers } = incoming;
    // The realtime stream never ends.
    if (`${method} ${path}` !== 'GET /api/realtime') {
      underWay++;
      outgoing.on('close', () => underWay--);
    }
    const { hostname, port } = new URL(server.address);
    const onward = request({ hostname, port, path, method, headers }, (reply) => {
      const counted = {
        method,
        path,
        byWorker: Boolean(headers.referer?.endsWith('/sw.js')),
        bytes: reply.rawHeaders.join(': ').length + 20,
      };
      meter.replies.push(counted);
      reply.on('data', (chunk) => Object.assign(counted, { bytes: counted.bytes + chunk.length }));
      reply.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.on('error', () => outgoing.destroy());
    outgoing.on('close', () => outgoing.writableEnded || onward.destroy());
    incoming.pipe(onward);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  return Object.assign(meter, {
    address: `http://127.0.0.1:${proxy.address().port}`,
    /**
     * The replies since the last call, once their requests, one to a line, match each of `patterns` and all have ended.
     * Uploaded files are left out.
     */
    async take(...patterns) {
      const asked = () => meter.replies.map(({ method, path }) => `${method} ${path}`).join('\n');
      const fetched = () => underWay === 0 && patterns.every((pattern) => pattern.test(asked()));
      await until(fetched, `the phone has fetched ${patterns.join(', ')}`);
      return meter.replies.splice(0).filter(({ path }) => !path.startsWith('/api/files/'));
    },
    close() {
      proxy.closeAllConnections();
      return new Promise((resolve) => proxy.close(resolve));
    },
  });
}

export const kilobytes = (replies) => replies.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
