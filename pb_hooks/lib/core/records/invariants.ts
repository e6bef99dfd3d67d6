// Invariants that several features use. Each feature names its own in its `server.invariants`.

import type { Checked } from '@/domain/core/checks';
import type { CollectionName, ValuesOf } from '@/domain/core/collections';
import type { Fields } from '@/domain/core/fields';
import { anyValuesOf, type Row, rejectProblems, type SomeFields } from '../support/records';

/** Runs before each save. It throws to refuse, and may tidy the record. */
export type Invariant<Name extends CollectionName> = (record: Row<Name>, app: core.App) => void;

type FieldOf<Name extends CollectionName> = keyof ValuesOf<Name> & string;

const untyped = (record: unknown) => record as core.Record;

/** Must come before any invariant that reads the field: PocketBase validates JSON only after ours have parsed it. */
export function holdsJson<Name extends CollectionName>(
  field: FieldOf<NoInfer<Name>>,
  problem: string,
): Invariant<Name> {
  return (record) => {
    try {
      anyValuesOf(untyped(record), { [field]: [] });
    } catch {
      rejectProblems({ [field]: problem });
    }
  };
}

/** Runs the same check as the phone's form, and stores the values as it tidies them. */
export function checkedWith<Name extends CollectionName, F extends Fields>(
  fields: SomeFields<NoInfer<Name>, F>,
  check: (typed: F, record: Row<Name>) => Checked<F>,
): Invariant<Name> {
  return (record) => {
    const typed = anyValuesOf<F>(untyped(record), fields);
    const { values, problems } = check(typed, record);
    rejectProblems(problems);
    // Only what was tidied: setting a file field to its own name would drop an upload.
    for (const [name, value] of Object.entries(values)) if (value !== typed[name]) untyped(record).set(name, value);
  };
}

/**
 * `version` is a copy that the app made from `picture`. It is cleared when the picture is removed, or is replaced
 * without a new copy, as in the dashboard.
 */
export function madeFrom<Name extends CollectionName>(
  picture: FieldOf<NoInfer<Name>>,
  version: FieldOf<NoInfer<Name>>,
): Invariant<Name> {
  return (row) => {
    const record = untyped(row);
    const replaced = record.getUnsavedFiles(picture).length > 0;
    const cameWithVersion = record.getUnsavedFiles(version).length > 0;
    if (replaced ? !cameWithVersion : !record.getString(picture)) record.set(version, '');
  };
}

export function staysAsSent<Name extends CollectionName>(...fields: FieldOf<NoInfer<Name>>[]): Invariant<Name> {
  return (row) => {
    const record = untyped(row);
    if (record.isNew()) return;
    const changed = fields.filter((field) => record.getString(field) !== record.original().getString(field));
    rejectProblems(Object.fromEntries(changed.map((field) => [field, 'This stays as the member sent it.'])));
  };
}
