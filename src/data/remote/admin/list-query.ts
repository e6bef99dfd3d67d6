import type PocketBase from 'pocketbase';
import { ROUTES } from '@/domain/core/protocol';
import type { RecordPage } from '../../store/watch';

export interface ListQuery {
  collection: string;
  sort: string;
  pageSize?: number;
  /** For a collection that declares `search`. That also says what `where`, `sort` and `expand` can then be. */
  search?: string | undefined;
  /** Fields that must equal a value, or one of a list; or a comparison, as `date >=`. One that is undefined is left out. */
  where?: Record<string, string | string[] | boolean | undefined>;
  /** A route of ours that gives the pages in place of PocketBase's list, while nothing is searched for. */
  route?: string;
  /** The route searches too, for its parameter `q`. */
  routeSearches?: boolean;
  /** A relation to bring along. */
  expand?: string;
  /** Only these, where the rest is heavy. */
  fields?: string;
  page?: number | undefined;
}

/** With `more`, the count stopped short of the end. */
export type ListPage<Item> = RecordPage<Item> & { more?: boolean };

function filterOf(pb: PocketBase, { where = {} }: ListQuery): string {
  return Object.entries(where)
    .filter(([, value]) => value !== undefined)
    .map(
      ([field, wanted]) =>
        `(${[wanted]
          .flat()
          .map((value) => pb.filter(`${field}${field.includes(' ') ? '' : ' ='} {:value}`, { value }))
          .join(' || ')})`,
    )
    .join(' && ');
}

export async function readPage<Item>(pb: PocketBase, query: ListQuery): Promise<ListPage<Item>> {
  const { collection, sort, expand, pageSize, page = 1, search, where } = query;
  const q = search?.trim() ? search : undefined;
  if (q && !query.routeSearches)
    return pb.send(`${ROUTES.search}/${collection}`, { query: { ...where, q, sort, page, perPage: pageSize } });
  if (query.route) return pb.send(query.route, { query: { ...where, q, page, perPage: pageSize } });
  const read = (number: number) =>
    pb.collection(collection).getList<Item>(number, pageSize, { sort, expand, filter: filterOf(pb, query) });
  let list = await read(page);
  // The last page's only record was just deleted.
  if (page > 1 && list.items.length === 0) list = await read(Math.max(1, list.totalPages));
  return { items: list.items, page: list.page, pages: Math.max(1, list.totalPages), total: list.totalItems };
}

const PAGE = 1000;

/** Asks as the list on the screen does, so that an export has the same rows. */
async function readEveryMatch<Item extends { id: string }>(pb: PocketBase, query: ListQuery): Promise<Item[]> {
  const found = new Map<string, Item>();
  for (let page = 1; ; page++) {
    const { items, pages } = await readPage<Item>(pb, { ...query, page, pageSize: PAGE });
    for (const item of items) found.set(item.id, item);
    if (page >= pages) return [...found.values()];
  }
}

/**
 * A list sorted by `created` or `day` is read with keyset paging. By page number, the server would scan all the earlier
 * records again for each page, which is most of the work of a long export.
 */
export async function readEveryPage<Item extends { id: string }>(pb: PocketBase, query: ListQuery): Promise<Item[]> {
  if (query.search?.trim()) return readEveryMatch(pb, query);
  const { collection, sort, expand, fields } = query;
  const [key, beyond] = [sort.replace('-', ''), { created: '>', '-created': '<', day: '>' }[sort]];
  const found = new Map<string, Item>();
  for (let page = 1, rest = ''; ; page++) {
    const filter = [filterOf(pb, query), rest].filter(Boolean).join(' && ');
    const options = { sort: `${sort},id`, expand, fields, filter, skipTotal: true };
    const { items } = await pb
      .collection(collection)
      .getList<Item & Record<string, unknown>>(rest ? 1 : page, PAGE, options);
    // By page number, a record that arrives meanwhile pushes another onto the next page as well.
    for (const item of items) found.set(item.id, item);
    const last = items[PAGE - 1];
    if (!last) return [...found.values()];
    const [at, id] = [last[key], last.id];
    if (beyond && at) rest = pb.filter(`${key} ${beyond}= {:at} && (${key} != {:at} || id > {:id})`, { at, id });
  }
}
