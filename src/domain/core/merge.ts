// The rule for two people who edit one record: each keeps what only they changed, field by field.

export type FieldValues = Record<string, unknown>;

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The fields of `edited` that differ from `base`. */
export function changesFrom<Values extends object>(base: object, edited: Values): Partial<Values> {
  const changed = Object.entries(edited).filter(([field, value]) => !same(value, (base as FieldValues)[field]));
  return Object.fromEntries(changed) as Partial<Values>;
}

/** Those of `fields` that `values` has. */
export function pickFields(values: FieldValues, fields: string[]): FieldValues {
  return Object.fromEntries(fields.filter((field) => field in values).map((field) => [field, values[field]]));
}

interface Versions {
  /** The record as it was when the edit began. A field that it lacks is unknown, so any difference there conflicts. */
  base: FieldValues;
  /** Other values that this editor sent or was shown. To find one of them stored is no conflict. */
  known?: FieldValues[];
  mine: FieldValues;
  /** The record as it is stored now. */
  theirs: FieldValues;
  /** Fields that make sense only together, such as a picture and its small version. They count as one. */
  together?: string[][];
}

/** A three-way merge. `changes` are safe to store. Each conflict lists the fields to which both gave different values. */
export function mergeEdit({ base, known = [], mine, theirs, together = [] }: Versions) {
  const changes: FieldValues = {};
  const conflicts: string[][] = [];
  const groups = Object.keys(mine).map((field) => together.find((group) => group.includes(field)) ?? [field]);
  for (const group of new Set(groups)) {
    const valuesIn = (version: FieldValues) => group.map((field) => (field in version ? version : base)[field]);
    const isStored = (version: FieldValues): boolean => same(valuesIn(version), valuesIn(theirs));
    if (isStored(mine)) continue;
    if ([base, ...known].some(isStored)) Object.assign(changes, pickFields(mine, group));
    else if (!same(valuesIn(mine), valuesIn(base))) conflicts.push(group);
  }
  return { changes, conflicts };
}
