import type { Problems } from '@/domain/core/checks';
import type { CollectionName, ValuesOf } from '@/domain/core/collections';
import type { Fields } from '@/domain/core/fields';

type FieldOf<Name extends CollectionName, Type = unknown> = {
  [Field in keyof ValuesOf<Name>]: ValuesOf<Name>[Field] extends Type ? Field : never;
}[keyof ValuesOf<Name>] &
  string;

/** A date field also takes PocketBase's own date, and a file field takes uploads. */
type Settable<Value> = Value extends string
  ? Value | filesystem.File | DateTime
  : Value extends string[]
    ? (string | filesystem.File)[]
    : Value;

export type NewValues<Name extends CollectionName> = {
  [Field in keyof ValuesOf<Name>]?: Settable<ValuesOf<Name>[Field]>;
};

interface Accessors<Name extends CollectionName> {
  get(field: FieldOf<Name>): unknown;
  getRaw(field: FieldOf<Name>): unknown;
  getString<Field extends FieldOf<Name, string>>(field: Field): ValuesOf<Name>[Field] & string;
  getInt(field: FieldOf<Name, number>): number;
  getFloat(field: FieldOf<Name, number>): number;
  getBool(field: FieldOf<Name, boolean>): boolean;
  getDateTime(field: FieldOf<Name, string>): types.DateTime;
  getUnsavedFiles(field: FieldOf<Name>): (filesystem.File | undefined)[];
  set<Field extends FieldOf<Name>>(field: Field, value: Settable<ValuesOf<Name>[Field]>): void;
  original(): Row<Name>;
}

/** A record that the compiler knows the fields of. PocketBase itself reads a misspelt field as 0 or ''. */
export type Row<Name extends CollectionName> = Omit<core.Record, keyof Accessors<Name>> &
  Accessors<Name> & { /** Never there: it only carries the type. */ of?: Name };

/** Asserts that a value is there. PocketBase's types mark as optional much that an event always has. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('PocketBase left out a value that it always gives.');
  return value;
}

/** The record that a hook is about. */
export function recordOf<Name extends CollectionName>(e: { record?: core.Record }, name: Name): Row<Name> {
  const record = present(e.record);
  if (record.collection().name !== name) throw new Error(`This hook must be bound to ${name} alone.`);
  return record as unknown as Row<Name>;
}

const rows = <Name extends CollectionName>(found: (core.Record | undefined)[]) =>
  Array.from(found) as unknown as Row<Name>[];

/** Null when there is none. `findRecordById` throws the same way for a missing record and for a failing database. */
export function findAnyRecord(app: core.App, collection: string, id: string): core.Record | null {
  return app.findRecordsByIds(collection, [id])[0] ?? null;
}

export function findRecord<Name extends CollectionName>(app: core.App, name: Name, id: string): Row<Name> | null {
  return findAnyRecord(app, name, id) as unknown as Row<Name> | null;
}

/** A member or a superuser, as a request's `auth` would be. */
export function findAccount(app: core.App, id: string): core.Record | undefined {
  return findAnyRecord(app, 'users', id) ?? findAnyRecord(app, '_superusers', id) ?? undefined;
}

/** The records whose fields have these values. */
export function findAll<Name extends CollectionName>(app: core.App, name: Name, values: Partial<ValuesOf<Name>>) {
  // An empty condition is an SQL error.
  const conditions = Object.keys(values).length > 0 ? [$dbx.hashExp(values)] : [];
  return rows<Name>(app.findAllRecords(name, ...conditions));
}

export function countAll<Name extends CollectionName>(app: core.App, name: Name, values: Partial<ValuesOf<Name>>) {
  return app.countRecords(name, $dbx.hashExp(values));
}

/** By PocketBase's filter syntax, which throws on a field that does not exist. */
export function findByFilter<Name extends CollectionName>(
  app: core.App,
  name: Name,
  { filter = '', sort = '', limit = 0, params = {} },
): Row<Name>[] {
  return rows<Name>(app.findRecordsByFilter(name, filter, sort, limit, 0, params));
}

export function newRecord<Name extends CollectionName>(app: core.App, name: Name, values: NewValues<Name>): Row<Name> {
  const record = new Record(app.findCachedCollectionByNameOrId(name)) as unknown as Row<Name>;
  setValues(record, values);
  return record;
}

export function setValues<Name extends CollectionName>(record: Row<Name>, values: NewValues<NoInfer<Name>>): void {
  for (const [name, value] of Object.entries(values)) record.set(name as never, value as never);
}

/** The named fields as plain JavaScript values; a record hands out Go ones. For shared code, which serves any collection. */
export function anyValuesOf<F extends Fields>(record: core.Record, fields: F): F {
  const values: Record<string, unknown> = {};
  for (const [name, example] of Object.entries(fields)) {
    if (typeof example === 'string') values[name] = record.getString(name);
    else if (typeof example === 'number') values[name] = record.getFloat(name);
    else if (typeof example === 'boolean') values[name] = record.getBool(name);
    else values[name] = JSON.parse(toString(record.get(name)) || 'null') ?? (Array.isArray(example) ? [] : {});
  }
  return values as F;
}

/** Some of a collection's fields, each by an example of its type. */
export type SomeFields<Name extends CollectionName, F> = F & {
  [Field in keyof F]: Field extends keyof ValuesOf<Name> ? ValuesOf<Name>[Field] : never;
};

export function valuesOf<Name extends CollectionName, F extends Fields>(
  record: Row<Name>,
  fields: SomeFields<NoInfer<Name>, F>,
): Pick<ValuesOf<Name>, keyof F & keyof ValuesOf<Name>> {
  return anyValuesOf(record as unknown as core.Record, fields) as never;
}

/** Answers 400 with each message by its field, which is how the app and the dashboard both show them. */
export function rejectProblems(problems: Problems): void {
  const found = Object.entries(problems).filter(([, message]) => message);
  if (found.length === 0) return;
  const errors = found.map(([field, message]) => [field, new ValidationError('invalid', message)]);
  throw new BadRequestError(found[0]?.[1], Object.fromEntries(errors));
}
