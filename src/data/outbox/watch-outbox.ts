import { Dexie } from 'dexie';
import { WRITES } from '@/domain/core/writes';
import { useSession } from '../session/session';
import { reportStorageFault } from '../store/storage';
import { loop } from '../sync/loop';
import { outboxDb } from './database';
import type { Entry } from './entry';
import { useOutbox, useUnlanded } from './use-outbox';

function show(all: Entry[]): void {
  const owner = useSession.getState().member?.id;
  const entries = all.filter((entry) => entry.owner === owner);
  useOutbox.setState({ entries, ready: true, declared: WRITES });
  const types = [...new Set(entries.filter(({ state }) => state !== 'landed').map(({ type }) => type))];
  if (`${types}` !== `${useUnlanded.getState().types}`) useUnlanded.setState({ types });
}

export async function refreshOutbox(): Promise<void> {
  show(await outboxDb.writes.toArray());
}

/** The pause between two reads, in milliseconds for each entry. Redrawing a long outbox at each answer would block taps. */
const REST = 2;
const LONGEST_REST = 2000;

/** Keeps `useOutbox` equal to the database, which other tabs and the worker also write. */
export function watchOutbox(): void {
  const reads = loop(
    async () => {
      await refreshOutbox();
      const rest = Math.min(REST * useOutbox.getState().entries.length, LONGEST_REST);
      await new Promise((resolve) => setTimeout(resolve, rest));
    },
    async (error) => {
      reportStorageFault(error);
      show([]);
      return false;
    },
  );
  Dexie.on('storagemutated', (parts) => {
    if (Object.keys(parts).some((part) => part === 'all' || part.startsWith(`idb://${outboxDb.name}/`))) reads.run();
  });
  useSession.subscribe((now, before) => now.member?.id !== before.member?.id && reads.run());
  reads.run();
}
