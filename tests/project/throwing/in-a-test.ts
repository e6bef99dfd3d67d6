import { test } from 'vitest';
import { startServer } from '../../support/server';

test('throws with its server open', async () => {
  const server = await startServer();
  console.log(`Started at ${server.address}`);
  throw new Error('Thrown in a test.');
});
