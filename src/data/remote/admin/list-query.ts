import type PocketBase from 'pocketbase';
import { likePattern, searchWords } from '@/domain/core/search';

export interface ListQuery {
  collection: string;
  sort: string;
  pageSize?: number;
  searchIn?: string[];
  search?: string | undefined;
  /** Fields that must equal a value, or one of a list; or a comparison, as `date >=`. One that is undefined is left out. */
  where?: Record<string, string | string[] | boolean | undefined>;
  /** A relation to bring along. */
  expand?: string;
  /** Only these, where the rest is heavy. */
  fields?: string;
  page?: number | undefined;
}

export function filterOf(pb: PocketBase, { search = '', searchIn = [], where = {} }: ListQuery): string {
  const matches = searchWords(search).map(
    (word) =>
      `(${searchIn.map((field) => pb.filter(`${field} ~ {:pattern}`, { pattern: likePattern(word) })).join(' || ')})`,
  );
  const equals = Object.entries(where)
    .filter(([, value]) => value !== undefined)
    .map(
      ([field, wanted]) =>
        `(${[wanted]
          .flat()
          .map((value) => pb.filter(`${field}${field.includes(' ') ? '' : ' ='} {:value}`, { value }))
          .join(' || ')})`,
    );
  return [...matches, ...equals].join(' && ');
}

const PAGE = 1000;

/**
 * A list sorted by `created` is read with keyset paging. By page number, the server would scan all the earlier
 * records again for each page, which is most of the work of a long export.
 */
export async function readEveryPage<Item extends { id: string }>(pb: PocketBase, query: ListQuery): Promise<Item[]> {
  const { collection, sort, expand, fields } = query;
  const beyond = { created: '>', '-created': '<' }[sort];
  const found = new Map<string, Item>();
  for (let page = 1, rest = ''; ; page++) {
    const filter = [filterOf(pb, query), rest].filter(Boolean).join(' && ');
    const options = { sort: `${sort},id`, expand, fields, filter, skipTotal: true };
    const { items } = await pb
      .collection(collection)
      .getList<Item & { created?: string }>(rest ? 1 : page, PAGE, options);
    // By page number, a record that arrives meanwhile pushes another onto the next page as well.
    for (const item of items) found.set(item.id, item);
    const last = items[PAGE - 1];
    if (!last) return [...found.values()];
    if (beyond && last.created) {
      const { created, id } = last;
      rest = pb.filter(`created ${beyond}= {:created} && (created != {:created} || id > {:id})`, { created, id });
    }
  }
}
