import { Dexie, type Table } from 'dexie';
import type { Credentials } from '../session/credentials';
import { OUTBOX_DATABASE } from './database-name';
import type { Entry } from './entry';

// Apart from the store, so that no fresh pull or store migration can touch it, and the worker needs no RxDB.
// Strict durability: "saved on this phone" must hold when the battery dies a second later.
export const outboxDb = new Dexie(OUTBOX_DATABASE, { chromeTransactionDurability: 'strict' }) as Dexie & {
  writes: Table<Entry, number, Omit<Entry, 'position'>>;
  credentials: Table<Credentials, string>;
};
outboxDb.version(1).stores({ writes: '++position, &id, owner', credentials: '' });

/** Oldest first. */
export function entriesOf(owner: string): Promise<Entry[]> {
  return outboxDb.writes.where({ owner }).sortBy('position');
}
