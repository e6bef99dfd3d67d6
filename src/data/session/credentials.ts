import { type Credentials, outboxDb } from '../outbox/database';

const ONLY = 'current';

export function readCredentials(): Promise<Credentials | undefined> {
  return outboxDb.credentials.get(ONLY);
}

export async function writeCredentials(credentials: Credentials): Promise<void> {
  await outboxDb.credentials.put(credentials, ONLY);
}

/** For `callServer` and `sdk`, to call as whoever is signed in. */
export async function memberToken(): Promise<string | undefined> {
  return (await readCredentials())?.token;
}
