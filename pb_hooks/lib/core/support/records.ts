import type { Problems } from '@/domain/core/checks';
import type { Fields } from '@/domain/core/fields';

/** PocketBase's types mark as optional much that an event always has. */
export function present<Value>(value: Value | undefined): Value {
  if (value === undefined || value === null) throw new Error('PocketBase left out a value that it always gives.');
  return value;
}

/** Null when there is none. findRecordById would throw alike for that and for a failing database. */
export function findRecord(app: core.App, collection: string, id: string): core.Record | null {
  return app.findRecordsByIds(collection, [id])[0] ?? null;
}

export function newRecord(app: core.App, collection: string, values: Record<string, unknown>): core.Record {
  const record = new Record(app.findCachedCollectionByNameOrId(collection));
  setValues(record, values);
  return record;
}

export function setValues(record: core.Record, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) record.set(name, value);
}

/** The named fields as plain JavaScript values; a record hands out Go ones. */
export function valuesOf<F extends Fields>(record: core.Record, fields: F): F {
  const values: Record<string, unknown> = {};
  for (const [name, example] of Object.entries(fields)) {
    if (typeof example === 'string') values[name] = record.getString(name);
    else if (typeof example === 'number') values[name] = record.getFloat(name);
    else if (typeof example === 'boolean') values[name] = record.getBool(name);
    else values[name] = JSON.parse(toString(record.get(name)) || 'null') ?? [];
  }
  return values as F;
}

/** Answers 400 with each message by its field, which is how the app and the dashboard both show them. */
export function rejectProblems(problems: Problems): void {
  const found = Object.entries(problems).filter(([, message]) => message);
  if (found.length === 0) return;
  const errors = found.map(([field, message]) => [field, new ValidationError('invalid', message)]);
  throw new BadRequestError(found[0]?.[1], Object.fromEntries(errors));
}
