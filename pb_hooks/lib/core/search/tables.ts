import { collectionsWith } from '@/domain/core/collections';

export const SEARCHED = collectionsWith('search').map(({ name, option }) => ({ name, table: name, ...option }));
export type Searched = (typeof SEARCHED)[number];

/** The tables that have a search index. Two collections can share one. */
export const INDEXED_TABLES = Array.from(new Set(SEARCHED.map(({ table }) => table)));
