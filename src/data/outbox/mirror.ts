import { liveQuery } from 'dexie';
import { reportStorageFault } from '../device/storage';
import { useSession } from '../session';
import { outboxDb } from './database';
import type { Entry } from './entry';
import { useOutbox } from './use-outbox';

function show(all: Entry[]): void {
  const owner = useSession.getState().member?.id;
  useOutbox.setState({ entries: all.filter((entry) => entry.owner === owner), ready: true });
}

export async function refreshMirror(): Promise<void> {
  show(await outboxDb.writes.toArray());
}

/** Keeps `useOutbox` equal to the database, which other tabs and the worker also write. */
export function mirrorOutbox(): void {
  liveQuery(() => outboxDb.writes.toArray()).subscribe(show, (error) => {
    reportStorageFault(error);
    show([]);
  });
}
