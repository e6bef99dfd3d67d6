import { declarationOf } from '@/domain/core/collections';
import { ROUTES } from '@/domain/core/protocol';
import { memberToken } from '../../session/credentials';
import type { RecordPage } from '../../store/watch';
import { sdk } from '../sdk';
import { type Remote, useRemote } from '../use-remote';
import { filterOf, type ListQuery, readEveryPage } from './list-query';

export type { ListQuery };

/** One page of a collection, searched and counted on the server. With `more`, the count stopped short of the end. */
export function useList<Item>(query: ListQuery): Remote<RecordPage<Item> & { more?: boolean }> {
  return useRemote(JSON.stringify(query), async () => {
    const pb = sdk({ token: memberToken });
    const { collection, sort, expand, pageSize, page = 1, search, where } = query;
    if (search?.trim() && declarationOf(collection)?.search) {
      return pb.send(`${ROUTES.search}/${collection}`, { query: { ...where, q: search, page, perPage: pageSize } });
    }
    const read = (number: number) =>
      pb.collection(collection).getList<Item>(number, pageSize, { sort, expand, filter: filterOf(pb, query) });
    let list = await read(page);
    // The last page's only record was just deleted.
    if (page > 1 && list.items.length === 0) list = await read(Math.max(1, list.totalPages));
    return { items: list.items, page: list.page, pages: Math.max(1, list.totalPages), total: list.totalItems };
  });
}

/** Every record that matches, for an export or a printout. */
export function readAll<Item extends { id: string }>(query: ListQuery): Promise<Item[]> {
  return readEveryPage<Item>(sdk({ token: memberToken }), query);
}
