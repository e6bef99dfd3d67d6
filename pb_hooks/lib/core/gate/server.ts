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
export function configureServer(e: core.ServeEvent): void {
  e.next();
  const [server, router] = [present(e.server), present(e.router)];
  const gated = server.handler;
  const gzip = present($apis.gzip());
  router.bind(gzip);
  const compressed = router.buildMux();
  router.unbind(gzip.id, 'jamaaGate');
  const ungated = router.buildMux();

  // Clear the router's routes, so that `buildMux` returns an empty outer router.
  Object.assign(router, { routerGroup: router.group('') });
  const outer = router.buildMux() as Mux;
  for (const method of METHODS) outer.handle(`${method} /`, gated);
  outer.handle('GET /api/collections/{collection}/records', compressed);
  outer.handle('GET /api/jamaa/search/{collection}', compressed);
  // Realtime skips the gate. So do built files, which have a queue of their own and read no body.
  for (const path of ['/api/realtime', '/assets/', '/quran/']) outer.handle(`GET ${path}`, ungated);

  Object.assign(server, {
    handler: outer,
    // Go's default of 1 MB, on each of thousands of connections, is more memory than the machine has.
    maxHeaderBytes: HEADER_BYTES.go,
    readHeaderTimeout: 30 * SECOND,
    idleTimeout: 120 * SECOND,
  });
}
