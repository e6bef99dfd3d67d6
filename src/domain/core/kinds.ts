import { COLLECTIONS, type CollectionName, type Values } from './collections';
import type { Collection, Kind } from './declare';
import { readFields } from './fields';

type All = typeof COLLECTIONS;

/** The collections that have an audience, and so reach phones. */
export type KindName = { [Name in CollectionName]: 'audience' extends keyof All[Name] ? Name : never }[CollectionName];

/** A record as phones hold it. */
export type RecordOf<Name extends KindName> = Values<All[Name]['fields']> & { id: string };
export type Member = RecordOf<'users'>;

export const KINDS = Object.fromEntries(
  Object.entries<Collection>(COLLECTIONS).filter(([, declared]) => 'audience' in declared),
) as Record<KindName, Kind>;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const KINDS_WITH_HISTORY = KIND_NAMES.filter((name) => KINDS[name].lastDay);

/** The kind whose history brings a missing record of this kind: itself, or the one that it follows by `id`. */
export function leaderOf(name: KindName): KindName | undefined {
  const { lastDay, follows } = KINDS[name];
  return lastDay ? name : follows?.by === 'id' ? (follows.kind as KindName) : undefined;
}

export function followersOf(leader: KindName): { name: KindName; by: string }[] {
  return KIND_NAMES.flatMap((name) => {
    const { follows } = KINDS[name];
    return follows?.kind === leader ? [{ name, by: follows.by }] : [];
  });
}

export function readRecord<Name extends KindName>(name: Name, id: string, data: unknown): RecordOf<Name> {
  return { ...readFields(COLLECTIONS[name].fields, data), id } as RecordOf<Name>;
}
