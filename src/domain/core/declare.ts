// What a feature can say of its permissions, collections and writes. docs/architecture.md has a worked example.
import type { GenericSchema, InferOutput } from 'valibot';
import type { AuditLine } from './audit';
import type { Fields } from './fields';
import type { Permission } from './permissions';
import type { Refusal } from './protocol';
import type { Rate } from './rate-limits';
import type { Offer } from './set-up';
import type { TileGroup } from './tile-groups';

/** A switch in a post's form: its heading there, and words that say what a holder may do. */
export const permission = (group: TileGroup, label: string) => ({ group, label });

type FieldOf<Values> = NoInfer<keyof Values & string> | 'id';
type Whole<F, S> = NoInfer<F & S & { id: string }>;

/** Whose phones get a copy of a record. */
type Audience<Field extends string = string> =
  | 'public'
  | 'members'
  | { permission: Permission }
  /** The one member whose id is in this field. */
  | { owner: Field }
  /** The group whose id is in this field, or every member if it is empty. This implies `keptTo`. */
  | { group: Field };

export interface Collection<F extends Fields = Fields, S extends Fields = Fields> {
  /** Each field with its default value, which also gives its type. For a kind, these are the fields that phones get. */
  fields: F;
  /** The rest of its fields, which no pull carries. */
  serverFields?: S;
  /** Who may do what through PocketBase's API, built from `rules.ts`. What is left out, only superusers may do. */
  rules: { read?: string; view?: string; create?: string; update?: string; delete?: string };
  /**
   * The field that can name a group, or `relation.field` for a kind that goes with the one that it `follows`. Such a
   * record is then restricted: shared code keeps it from everyone outside that group, but for its own member.
   */
  keptTo?: FieldOf<F & S> | `${FieldOf<F & S>}.${string}`;
  /** Even that a member has such a record is private: no filter from members can follow it, and the log's readers never see whose. */
  confidential?: boolean;
  /** With `confidential`: the audit log says nothing of these, not even of what a superuser does to them. */
  unrecorded?: boolean;
  /** For a collection whose records are about a member. */
  personal?: {
    /** The field with the member's id. */
    field: FieldOf<F & S>;
    /**
     * Whether "Download my data" includes these records: their `fields`, `created`, and whatever a function here adds.
     */
    exported: boolean | Method<[record: Whole<F, S>, lookUp: LookUp], object>;
    /** With `anonymise`, the feature's server code does it, in `forgetMember`. */
    whenMemberGoes: 'delete' | 'anonymise' | 'unlink';
  };
  /** How the audit log describes these records. */
  audit?: {
    /** The words after "Deleted". `query` holds the request's query parameters. */
    name?(record: Whole<F, S>, query: Partial<Record<string, string>>): string;
    /** `before` is blank for a new record. */
    edits?(before: Whole<F, S>, now: Whole<F, S>): (AuditLine | false)[];
    /** For a record that can be restricted: an id for what its “quoted” title names. Restricting it hides that title. */
    subject?(record: Whole<F, S>): string;
  };
  /** Its records give members permissions or groups. The feature's server code says which, in `grantsOf`. */
  grantsRights?: boolean;
  /** Its writes queue pushes or mail, which then leave as soon as the write is committed. */
  sendsNotices?: boolean;
  /** Of two concurrent edits one gets a 409, even if neither sent the version that it started from. */
  oneEditAtATime?: boolean;
  /** For a collection with a search index, which a migration creates. */
  search?: {
    permission: Permission;
    /** The indexed table, if this collection is a view of it. */
    table?: string;
    /** Each word must be in one of these. They are columns of the index. */
    fields: FieldOf<F & S>[];
    /** The fields that a search can be narrowed by. */
    filters?: FieldOf<F & S>[];
    /** The fields that it can be sorted by. By default the newest come first. */
    sorts?: FieldOf<F & S>[];
    /** A relation that the results bring along. */
    expand?: string;
    /** Records with that value in that field are found only with a further permission. */
    reserved?: { field: FieldOf<F & S>; value: string; permission: Permission }[];
    /** Fields that PocketBase hides, and the results show. */
    unhide?: FieldOf<F & S>[];
  };
  /** What WhatsApp and the like show for a link to `path` + a record's id. Undefined shows the site's own preview. */
  preview?: {
    path: string;
    of(
      record: Whole<F, S>,
      siteName: string,
    ): { title: string; description: string; image?: string | undefined } | undefined;
  };
}

/** A kind is a collection that phones hold a copy of. */
export interface Kind<F extends Fields = Fields, S extends Fields = Fields> extends Collection<F, S> {
  audience: Audience<FieldOf<F & S>>;
  /** The holders of this permission get every record too, so their screens must tell their own from the rest. */
  alsoTo?: Permission;
  /** A field that must be true for the record to be sent at all. */
  onlyIf?: FieldOf<F & S>;
  /** Removes the parts of a field that must not leave the server, such as a quiz's answers. */
  redact?(record: NoInfer<F>): NoInfer<F>;
  /** The order of lists on the phone, compared as text. */
  sort?(record: NoInfer<F>): string;
  /** Every screen needs it, so it is on the first page of a new phone's download. */
  essential?: boolean;
  /** Members are offered this once their phone holds one of these records, or with `when` one that passes it. */
  setsUp?: { offer: Offer; when?(record: NoInfer<F>): boolean };
  /** Keeps a few records in the phone's launch copy, for a list to show while the store opens. Public kinds are there whole. */
  atLaunch?: {
    count?: number;
    /** By sort key: the first from today on, or the last of all. Or those that `follows` ties to a copied record. */
    take: 'upcoming' | 'last' | 'followers';
    /** Cuts the long texts that the list does not show. */
    trim?(record: NoInfer<F>): NoInfer<F>;
  };
  /**
   * The field that holds the last day, or moment, at which a record is current; empty means always. After that it is
   * history, which a new phone gets only when a screen asks for it. Unless the sort key begins with that field,
   * `useHistory` must be given it as `by`. Of a pair of fields, the first counts unless it is empty.
   */
  lastDay?: FieldOf<F & S> | [FieldOf<F & S>, FieldOf<F & S>];
  /** Each record belongs to the one of that kind whose id is in the field `by`, and is history when that one is. */
  follows?: { kind: string; by: FieldOf<F & S> };
  /** Officers' open screens reload at each change, though their phones get no copy. */
  watchedByOfficers?: boolean;
}

/** One text field of another record, if that exists and the member may see it. */
export type LookUp = (collection: string, id: string, field: string) => string | undefined;

/** A function with a method's looser (bivariant) parameters, so that any declaration is assignable to `Collection`. */
type Method<Arguments extends unknown[], Result> = { call(...values: Arguments): Result }['call'];

type NoFields = Record<never, never>;

export const collection = <F extends Fields, S extends Fields = NoFields>(declared: Collection<F, S>) => declared;
export const kind = <F extends Fields, S extends Fields = NoFields>(declared: Kind<F, S>) => declared;

interface Sent<Payload, Result> {
  payload: Payload;
  result?: Result;
  refusal?: Refusal;
}

/** Something that a member does through the outbox. */
export interface Write<Payload extends GenericSchema = GenericSchema, Result extends GenericSchema = GenericSchema> {
  /** The server refuses a payload that does not fit, before the handler runs. */
  payload: Payload;
  /** The schema of the handler's result, if not null. It validates the copy that a phone sends back after a restore. */
  result?: Result;
  /** Checked when the write arrives. Without one, every member may. */
  permission?: Permission;
  /** It changes no other member's record. `tests/server/acts-on-others.test.ts` asks of the rest where they are recorded. */
  ownRecordsOnly?: boolean;
  /** A rate limit for this type, on top of the one for all of an account's writes. */
  rate?: Rate;
  /** Its `rate` stands in place of the one for all of an account's writes, and so can be higher. */
  onlyOwnRate?: boolean;
  /** Made by the hundred, on a screen that keeps count. No toast then says what became of each. */
  quiet?: boolean;
  /** What the member is told. */
  words: {
    name: string;
    /** Tells it apart in a list of refusals, where there can be many of this type. */
    subject?(write: Sent<InferOutput<Payload>, InferOutput<Result>>): string;
    received(write: Sent<InferOutput<Payload>, InferOutput<Result>>): string;
    refused(write: Sent<InferOutput<Payload>, InferOutput<Result>>): string;
    /** The screen that shows it, where a refusal can be put right. */
    address(write: Sent<InferOutput<Payload>, InferOutput<Result>>): string;
  };
}

export const write = <Payload extends GenericSchema, Result extends GenericSchema = GenericSchema<null>>(
  declared: Write<Payload, Result>,
) => declared;
