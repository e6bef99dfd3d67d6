import type PocketBase from 'pocketbase';
import type { RecordPage } from '../store/watch';
import { type Remote, useRemote } from './use-remote';

export interface ListQuery {
  collection: string;
  sort: string;
  pageSize: number;
  searchIn: string[];
  search?: string | undefined;
  /** Fields that must equal a value. One that is undefined is left out. */
  where?: Record<string, string | boolean | undefined>;
  page?: number | undefined;
}

/** What was typed is matched as text: its quotes, `%` and `_` mean nothing to the filter. */
export function filterOf(pb: PocketBase, { search = '', searchIn, where = {} }: ListQuery): string {
  const words = search.split(/\s+/).filter(Boolean).slice(0, 6);
  const matches = words.map((word) => {
    const pattern = `%${word.slice(0, 60).replace(/[\\%_]/g, '\\$&')}%`;
    return `(${searchIn.map((field) => pb.filter(`${field} ~ {:pattern}`, { pattern })).join(' || ')})`;
  });
  const equals = Object.entries(where)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => pb.filter(`${field} = {:value}`, { value }));
  return [...matches, ...equals].join(' && ');
}

/** One page of a collection, searched and counted on the server. */
export function useList<Item>(query: ListQuery): Remote<RecordPage<Item>> {
  return useRemote(JSON.stringify(query), async (pb) => {
    const { collection, sort, pageSize, page = 1 } = query;
    const read = (number: number) =>
      pb.collection(collection).getList<Item>(number, pageSize, { sort, filter: filterOf(pb, query) });
    let list = await read(page);
    // The last page's only record was just deleted.
    if (page > 1 && list.items.length === 0) list = await read(Math.max(1, list.totalPages));
    return { items: list.items, page: list.page, pages: Math.max(1, list.totalPages), total: list.totalItems };
  });
}
