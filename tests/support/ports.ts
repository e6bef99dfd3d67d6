import { once } from 'node:events';
import { createServer } from 'node:net';
import { tryPort } from '../../scripts/server/preflight';

// Each process has a range of its own, below those that the system hands out. So nothing else takes a port between our
// choosing it and a server's opening it, or while that server restarts.
const [LOWEST, SIZE, RANGES] = [11_000, 100, 200];

/** Listens on the range's first port until the process ends, which keeps out the workers of other runs too. */
async function takeRange() {
  for (let turn = process.pid; ; turn++) {
    const first = LOWEST + (turn % RANGES) * SIZE;
    const holder = createServer().listen(first, '127.0.0.1').unref();
    if (await once(holder, 'listening').catch(() => false)) return first;
  }
}

let range;
let tried = 0;

export async function freePort() {
  range ??= takeRange();
  const first = await range;
  for (;;) {
    const port = await tryPort('127.0.0.1', first + (tried++ % SIZE)).catch(() => undefined);
    if (port) return port;
  }
}
