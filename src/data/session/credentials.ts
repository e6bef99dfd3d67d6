// One row says who is signed in, for every tab and the worker. It is in the outbox's database, so that the browser can
// only erase it together with the writes. Everything else that names the member follows it: see `follow-session.ts`.
import type { Member } from '@/domain/core/kinds';
import { outboxDb } from '../outbox/database';

export interface Credentials {
  /** The member's id. */
  owner: string;
  token: string;
  refreshedAt: number;
  /** The server no longer takes the token. 0.2.0 did not store this here. */
  expired?: boolean;
  /** The session was ended on purpose. The phone is a visitor's, and only keeps what its member had not sent. */
  revoked?: boolean;
  /** A sign-out has begun, and the member's data has yet to be removed. */
  leaving?: boolean;
  /** Their record at sign-in, for until the store has it. 0.2.0 did not store this here. */
  member?: Member;
}

const KEY = 'current';

/** A sign-out leaves this tombstone, so that a missing row can only mean that the browser erased the database. */
export const SIGNED_OUT: Credentials = { owner: '', token: '', refreshedAt: 0 };

export const readCredentialsRow = (): Promise<Credentials | undefined> => outboxDb.credentials.get(KEY);

/** Undefined if nobody is signed in. */
export async function readCredentials(): Promise<Credentials | undefined> {
  const row = await readCredentialsRow();
  return row?.owner && !row.leaving ? row : undefined;
}

export async function writeCredentials(credentials: Credentials): Promise<void> {
  await outboxDb.credentials.put(credentials, KEY);
}

/** Changes nothing if `token` has been replaced meanwhile, as by a sign-in in another tab. */
export function updateCredentials(token: string, changes: Partial<Credentials>): Promise<void> {
  return outboxDb.transaction('rw', outboxDb.credentials, async () => {
    const row = await readCredentialsRow();
    if (row?.token === token) await writeCredentials({ ...row, ...changes });
  });
}

/** For `callServer` and `sdk`, to call as whoever is signed in. */
export async function memberToken(): Promise<string | undefined> {
  return (await readCredentials())?.token;
}
