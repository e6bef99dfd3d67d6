import { present } from '../support/records';
import { HEADER_BYTES } from './headers';

const SECOND = 1e9;
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

interface Mux extends http.Handler {
  handle(pattern: string, handler: http.Handler): void;
}

/**
 * A JavaScript handler cannot be bound to one of PocketBase's own routes, only to all. But realtime must not pass the
 * gate, which would hold an engine for as long as each phone listens, and only lists should be compressed. So the
 * routes are built three times, with different middlewares, and an outer router picks one of the three.
 */
export function arrangeServer(e: core.ServeEvent): void {
  e.next();
  const [server, router] = [present(e.server), present(e.router)];
  const gated = server.handler;
  const gzip = present($apis.gzip());
  router.bind(gzip);
  const compressed = router.buildMux();
  router.unbind(gzip.id, 'jamaaGate');
  const ungated = router.buildMux();

  // An empty group, for a router with no routes yet.
  Object.assign(router, { routerGroup: router.group('') });
  const outer = router.buildMux() as Mux;
  for (const method of METHODS) outer.handle(`${method} /`, gated);
  outer.handle('GET /api/collections/{collection}/records', compressed);
  outer.handle('GET /api/jamaa/search/{collection}', compressed);
  // The app's own files have a line of their own, and read no body.
  for (const path of ['/api/realtime', '/assets/', '/quran/']) outer.handle(`GET ${path}`, ungated);

  Object.assign(server, {
    handler: outer,
    // Go's own megabyte, on each of thousands of connections, is more than the machine has.
    maxHeaderBytes: HEADER_BYTES.go,
    readHeaderTimeout: 30 * SECOND,
    idleTimeout: 120 * SECOND,
  });
}
