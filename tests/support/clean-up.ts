// Vitest runs this before each test file, so that no server outlives its file.
import { afterAll } from 'vitest';
import { closeServers } from './server';

afterAll(closeServers);

// A file that throws while it loads runs no hook. Its servers go before the worker's next file, or else with the
// worker: Vitest ends that with SIGTERM, and only a proper exit makes `launch` kill what it started.
await closeServers();
if (process.listenerCount('SIGTERM') === 0) process.on('SIGTERM', () => process.exit());
