import { from, map, type Observable, switchMap } from 'rxjs';
import { readFields } from '@/domain/core/fields';
import { KINDS_WITH_HISTORY, type KindName } from '@/domain/core/kinds';
import type { Change, Reach } from '@/domain/core/protocol';
import { openStore } from './database';
import { readStored } from './read-records';

// A kind's reach says how far back the phone has all its records. It is a record in the store, so that it is written
// and erased with what it describes. A phone with no such record skipped no history.

export const reachRecord = (kind: KindName, data: Reach): Change => ({ kind: 'reach', id: kind, sort: '', data });

export function reachAtFirst(since: string): Change[] {
  return KINDS_WITH_HISTORY.map((kind) => reachRecord(kind, { since, before: since }));
}

const toReach = (data: unknown): Reach => readFields({ since: '', before: '' }, data);

export function watchReach(kind: KindName): Observable<Reach> {
  return from(openStore()).pipe(
    switchMap((store) => store.findOne(`reach/${kind}`).$),
    map((document) => toReach(document?.toJSON().data)),
  );
}

export async function readReach(kind: KindName): Promise<Reach> {
  return toReach((await readStored('reach', kind))?.data);
}

/** Whether the server may have this record though the phone does not. */
export async function mayHaveSkipped(kind: KindName, id: string): Promise<boolean> {
  return !(await readStored(kind, id)) && (await readReach(kind)).before !== '';
}
