import type { Collection } from './declare';
import { gather } from './registry';

/** Every collection, by its name in PocketBase. A test compares them with the migrated database. */
export const COLLECTIONS = gather('collections');
export type CollectionName = keyof typeof COLLECTIONS;

type Declared<Name extends CollectionName> = (typeof COLLECTIONS)[Name];

/** A whole record, as the server holds it. */
export type ValuesOf<Name extends CollectionName> = Declared<Name>['fields'] &
  NonNullable<Declared<Name>['serverFields']> & { id: string };

/** Undefined for PocketBase's own collections, and for those that were added in its dashboard. */
export function declarationOf(name: string): Collection | undefined {
  return Object.keys(COLLECTIONS).includes(name) ? (COLLECTIONS[name as CollectionName] as Collection) : undefined;
}

/** The collections whose declarations have this option. */
export function collectionsWith<Option extends keyof Collection>(option: Option) {
  return Object.entries<Collection>(COLLECTIONS).flatMap(([name, declared]) => {
    const value = declared[option];
    return value ? [{ ...declared, name: name as CollectionName, option: value }] : [];
  });
}
