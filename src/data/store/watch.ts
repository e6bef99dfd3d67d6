import { from, map, type Observable, of, switchMap } from 'rxjs';
import { type KindName, type RecordOf, readRecord } from '@/domain/core/kinds';
import { openStore, type StoredRecord } from './database';
import { watchReach } from './reach';

export { watchReach };

/** A stretch of one kind, by its sort key. */
export interface Range {
  /** Goes by this field instead, and leaves out the records where it is empty. It reads the whole kind to do so. */
  by?: string;
  from?: string;
  before?: string;
  reversed?: boolean;
  /** Leaves out the records with this value in this field. It reads the whole stretch to do so. */
  except?: [field: string, value: string] | undefined;
  /** From 1. A page past the end gives the last one. */
  page?: number;
  pageSize?: number;
}

export interface RecordPage<Item> {
  items: Item[];
  page: number;
  pages: number;
  total: number;
}

function toRecord<Name extends KindName>(kind: Name, { key, data }: StoredRecord): RecordOf<Name> {
  return readRecord(kind, key.slice(kind.length + 1), data);
}

export function watchRecords<Name extends KindName>(kind: Name, range: Range): Observable<RecordPage<RecordOf<Name>>> {
  const [field, value] = range.except ?? [];
  const key = range.by ? `data.${range.by}` : 'sort';
  const selector = {
    kind,
    [key]: { $gte: range.from ?? '', $lt: range.before ?? '\uffff', ...(range.by && { $ne: '' }) },
    ...(field && { [`data.${field}`]: { $ne: value } }),
  };
  return from(openStore()).pipe(
    switchMap((store) =>
      store.count({ selector }).$.pipe(
        switchMap((total) => {
          const size = range.pageSize ?? Math.max(total, 1);
          const pages = Math.max(1, Math.ceil(total / size));
          const page = Math.min(range.page ?? 1, pages);
          const limit = Math.min(size, total - (page - 1) * size);
          // The index runs one way only, so a reversed page is counted from the far end.
          const skip = range.reversed ? total - (page - 1) * size - limit : (page - 1) * size;
          const found = total
            ? store.find({ selector, sort: [{ kind: 'asc' }, { [key]: 'asc' }], skip, limit }).$
            : of([]);
          return found.pipe(
            map((documents) => {
              const items = documents.map((document) => toRecord(kind, document.toJSON()));
              return { items: range.reversed ? items.reverse() : items, page, pages, total };
            }),
          );
        }),
      ),
    ),
  );
}

/** Only as far back as the phone has every record: an older one that came by a link would hide the gap before it. */
export function watchHistory<Name extends KindName>(kind: Name, range: Range) {
  return watchReach(kind).pipe(
    switchMap((reach) =>
      watchRecords(kind, { ...range, from: reach.since, reversed: true }).pipe(map((page) => ({ ...page, reach }))),
    ),
  );
}

export function watchSome<Name extends KindName>(kind: Name, ids: string[]) {
  return from(openStore()).pipe(
    switchMap((store) => store.findByIds(ids.map((id) => `${kind}/${id}`)).$),
    map((found) => ({ ids, items: Array.from(found.values(), (document) => toRecord(kind, document.toJSON())) })),
  );
}

export function watchRecord<Name extends KindName>(kind: Name, id: string): Observable<RecordOf<Name> | null> {
  return from(openStore()).pipe(
    switchMap((store) => store.findOne(`${kind}/${id}`).$),
    map((document) => (document ? toRecord(kind, document.toJSON()) : null)),
  );
}
