import { memberToken } from '../../session/credentials';
import { sdk } from '../sdk';
import { type Remote, useRemote } from '../use-remote';
import { type ListPage, type ListQuery, readEveryPage, readPage } from './list-query';

export type { ListQuery };

/** One page of a collection, searched and counted on the server. */
export function useList<Item>(query: ListQuery): Remote<ListPage<Item>> {
  return useRemote(JSON.stringify(query), () => readPage<Item>(sdk({ token: memberToken }), query));
}

/** Every record that matches, for an export or a printout. */
export function readAll<Item extends { id: string }>(query: ListQuery): Promise<Item[]> {
  return readEveryPage<Item>(sdk({ token: memberToken }), query);
}
