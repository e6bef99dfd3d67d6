import type { Collection } from './declare';
import { gather } from './registry';

/** Every collection, by its name in PocketBase. A test compares them with the migrated database. */
export const COLLECTIONS = gather('collections');
export type CollectionName = keyof typeof COLLECTIONS;

/** Widens a field declared as `false` to `boolean`. */
export type Values<F> = { [Field in keyof F]: F[Field] extends boolean ? boolean : F[Field] };

/** A whole record, as the server holds it. */
export type ValuesOf<Name extends CollectionName> = AllValues[Name];

type AllValues = {
  [Name in CollectionName]: Values<
    (typeof COLLECTIONS)[Name]['fields'] & Required<(typeof COLLECTIONS)[Name]>['serverFields'] & { id: string }
  >;
};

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
