import { readFields } from '@/domain/core/fields';
import { type KindName, type RecordOf, readRecord } from '@/domain/core/kinds';
import type { Change } from '@/domain/core/protocol';
import { persisted } from './persisted';

/** All that a visitor reads. It is so little that they are spared the store, which is a third of the app's weight. */
export const usePublicCopy = persisted('jamaa.public', (saved) =>
  readFields({ cursor: '', records: [] as Change[] }, saved),
);

export function recordsIn<Name extends KindName>(changes: Change[], kind: Name): RecordOf<Name>[] {
  return changes
    .flatMap((change) => (change.kind === kind && 'data' in change ? [change] : []))
    .sort((a, b) => (a.sort + a.id < b.sort + b.id ? -1 : 1))
    .map(({ id, data }) => readRecord(kind, id, data));
}
