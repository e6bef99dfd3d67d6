import { createServer, request } from 'node:http';

const faultless = () => ({
  mode: 'up',
  /** Requests that match never reach the server. */
  loseRequest: (_request) => false,
  /** Requests that match reach the server, but their replies are lost. Return true to lose one. */
  loseReply: (_request) => false,
  /** Replies to requests that match stop halfway, as if the connection had ended in good order. */
  cutShort: (_request) => false,
  /** Return `{ status, headers, body }` to answer a request in the server's place. */
  answer: (_request) => undefined,
  /** Return the headers that a proxy adds to a request. */
  addHeaders: (_request) => ({}),
  seen: [],
});

/**
 * Stands between a phone and the test's own server. Unlike the browser's own offline switch, it also catches the
 * service worker's requests in every mode.
 */
export async function startNetwork(server = undefined) {
  let sparesScripts = false;
  const network = {
    ...faultless(),
    address: '',
    /**
     * Starts afresh, leading to this server. For a phone with no worker, `sparesScripts` lets through in any mode the
     * scripts that a worker would have had.
     */
    leadTo(next, options = { sparesScripts: false }) {
      [server, sparesScripts] = [next, options.sparesScripts];
      proxy.closeAllConnections();
      return Object.assign(network, faultless());
    },
    /** 'up', 'down', 'hanging', or 'portal' for a Wi-Fi login page that answers everything. */
    set(mode) {
      network.mode = mode;
      proxy.closeAllConnections();
    },
    close() {
      proxy.closeAllConnections();
      return new Promise((resolve) => proxy.close(resolve));
    },
  };
  const proxy = createServer((incoming, outgoing) => {
    const { method, url } = incoming;
    const headers = { ...incoming.headers, ...network.addHeaders(incoming) };
    network.seen.push(`${method} ${url}`);
    const mode = sparesScripts && url.startsWith('/assets/') ? 'up' : network.mode;
    if (mode === 'hanging') return;
    if (mode === 'down' || network.loseRequest(incoming)) return outgoing.destroy();
    if (mode === 'portal') return outgoing.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Campus Wi-Fi</h1>');
    const own = network.answer(incoming);
    if (own) {
      outgoing.writeHead(own.status, { 'Content-Type': 'application/json', ...own.headers });
      return outgoing.end(JSON.stringify(own.body));
    }
    if (!server) return outgoing.destroy();
    const { hostname, port } = new URL(server.address);
    const onward = request({ hostname, port, path: url, method, headers, agent: false }, (reply) => {
      if (network.loseReply(incoming)) return outgoing.destroy();
      reply.on('error', () => outgoing.destroy());
      if (network.cutShort(incoming)) {
        const { 'content-length': _, ...rest } = reply.headers;
        return reply.once('data', (chunk) =>
          outgoing.writeHead(reply.statusCode, rest).end(chunk.subarray(0, chunk.length / 2)),
        );
      }
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    onward.on('error', () => outgoing.destroy());
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  network.address = `http://127.0.0.1:${proxy.address().port}`;
  return network;
}
