import type { CollectionName } from '@/domain/core/collections';
import type { FeatureName, PartOf } from '@/domain/core/registry';
import type { WriteType } from '@/domain/core/writes';
import type { Grant } from './access/grants';
import type { Invariant } from './records/invariants';
import type { Row } from './support/records';
import type { WriteHandler } from './writes/handler';

type WritesOf<Name extends FeatureName> = keyof PartOf<Name, 'writes'> & WriteType;

/** What money was paid for. */
interface Sold {
  collection: string;
  id: string;
}

interface Seller {
  /** Its name for the treasurer, such as "Order 482 913", or undefined if it is not this member's to pay for. */
  describe(app: core.App, sold: Sold, payer: Row<'users'>): string | undefined;
  /** An entry for it was added, reversed or given its payer. */
  paymentChanged(app: core.App, sold: Sold, payer: string): void;
  /** A claim for it was made, answered, dismissed or taken back. */
  claimChanged?(app: core.App, sold: Sold): void;
}

interface OptionalParts<Collections extends CollectionName> {
  /** Checks that run before each save, whoever writes: the app, another client or the dashboard. */
  invariants?: { [Name in Collections]?: Invariant<Name>[] };
  /** What a member gets from the collections that declare `grantsRights`. Call `refreshRights` when that changes. */
  grantsOf?(app: core.App, member: string): Grant[];
  /** For a feature that declares `keptTo`: tidies up after a member who has just left a group. */
  leftGroup?(app: core.App, member: Row<'users'>): void;
  /** Anonymises a member's records, for `whenMemberGoes: 'anonymise'`. Returns the emails that they held. */
  forgetMember?(app: core.App, member: string): string[];
  /** Before a merge moves `removed`'s records to `kept`: settles those that one member cannot have two of. */
  prepareMerge?(app: core.App, kept: string, removed: string): void;
  /** Once a merge has moved every feature's records to `kept`. */
  finishMerge?(app: core.App, kept: string): void;
  /** For a feature whose records are paid for, into the book. */
  seller?: Seller;
  /** An optional fast path for "Delete all", in SQL that runs no hook. Returns the emails that the records held. */
  forgetMembers?(app: core.App, members: string[]): string[];
}

/** What shared code asks of a feature. The feature's index.ts exports it as `server`. */
export type ServerPart<Name extends FeatureName> = OptionalParts<keyof PartOf<Name, 'collections'> & CollectionName> &
  ([WritesOf<Name>] extends [never] ? unknown : { writes: { [Type in WritesOf<Name>]: WriteHandler<Type> } });

type AnyServerPart = OptionalParts<CollectionName> & { writes?: { [Type in WriteType]?: WriteHandler<Type> } };

/** From the feature's own bundle, so that an engine loads only the features that its requests touch. */
export function serverPartOf(feature: FeatureName): AnyServerPart {
  // A type error here means that a name in src/domain/features.ts has no pb_hooks/lib/<name>/index.ts that exports `server`.
  return require(`${__hooks}/bundle/${feature}.js`).server;
}
