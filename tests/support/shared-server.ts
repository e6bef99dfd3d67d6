import { afterAll } from 'vitest';
import { startServer } from './server';

/** One server for a whole test file. */
export async function sharedServer(...options) {
  const server = await startServer(...options);
  afterAll(server.close);
  return server;
}

/** The message that PocketBase put by each field when it refused. */
export async function refusal(request) {
  const error = await request.then(
    () => Promise.reject(new Error('It was accepted.')),
    (failure) => failure,
  );
  return Object.fromEntries(Object.entries(error.response.data).map(([field, { message }]) => [field, message]));
}
