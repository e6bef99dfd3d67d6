import { tryPort } from '../../scripts/server/preflight';

// Each test worker has a range of its own, below those that the system hands out. So nothing else takes a port
// between our choosing it and a server's opening it, or while that server restarts.
// Playwright's two workers count from 0, and Vitest's three from 1.
const { VITEST_POOL_ID, TEST_PARALLEL_INDEX = 0, TEST_PORTS_FROM } = process.env;
const worker = Number(VITEST_POOL_ID ?? TEST_PARALLEL_INDEX);
// The runner's process id keeps two runs on one machine apart, as a rule. TEST_PORTS_FROM does so for certain.
const first = Number(TEST_PORTS_FROM ?? 11_000 + (process.ppid % 53) * 400) + worker * 100;
let tried = 0;

export async function freePort() {
  for (;;) {
    const port = await tryPort('127.0.0.1', first + (tried++ % 100)).catch(() => undefined);
    if (port) return port;
  }
}
