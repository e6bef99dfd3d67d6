import type { Entry } from './entry';
import type { SharedBy } from './same-person';

export const REGISTER_ROUTE = '/api/jamaa/register';

export interface Double {
  people: { id: string; name: string }[];
  shared: SharedBy[];
}

export interface Doubles {
  pairs: Double[];
  /** Others follow once these are settled. */
  more: boolean;
}

/** The fields in which a merge can take either entry's value. The email always stays with its account. */
export const MERGED_FIELDS = [
  'name',
  'phone',
  'brotherOrSister',
  'collegeId',
  'courseOfStudy',
  'finishingYear',
  'hallId',
  'studentNumber',
] as const satisfies (keyof Entry)[];
export type MergedField = (typeof MERGED_FIELDS)[number];

export interface Merge {
  keep: string;
  remove: string;
  /** Where both have a value, the kept entry's stays, except in these. */
  take: MergedField[];
  /** Each entry's `updated` as the officer saw it. */
  seen: string[];
}

/** The fields that Users can be filtered by, each with a count for every value. */
export const FACETS = ['brotherOrSister', 'collegeId', 'courseOfStudy', 'finishingYear', 'hallId'] as const;
export type Facet = (typeof FACETS)[number];

/** `show` counts by `admin`, `shopkeeper`, `invited`, `noEmail` and `all`. */
export type Counts = Record<Facet | 'show', Record<string, number>>;
