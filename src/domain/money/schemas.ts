import * as v from 'valibot';
import type { Fields } from '../core/fields';
import { CLAIMED } from './claim';
import { DRAFT, MOVEMENT } from './entry';

/** The same fields, each of its example's type. One that is left out takes the example's value. */
function shapeOf<F extends Fields>(fields: F) {
  const schemaOf = (usual: unknown) =>
    typeof usual === 'number' ? v.number() : typeof usual === 'boolean' ? v.boolean() : v.string();
  const entries = Object.entries(fields).map(([name, usual]) => [name, v.optional(schemaOf(usual), usual as never)]);
  return v.object(Object.fromEntries(entries)) as unknown as v.GenericSchema<Partial<F>, F>;
}

export const draft = shapeOf(DRAFT);
export const claimed = shapeOf(CLAIMED);

/** What a restored server needs to book an entry again. It names no payer or payee, since receipts are kept for good. */
export const FACTS = {
  id: '',
  day: '',
  ...MOVEMENT,
  semester: '',
  reverses: '',
  replaces: '',
  source: '',
  number: '',
  enteredBy: '',
  needsSecond: false,
};

/** The answer to each write about an entry. */
export const booked = v.object({
  /** The book had this already, from another phone or another message. */
  already: v.boolean(),
  /** The entries that the write made, after those that they stand on. */
  entries: v.array(shapeOf(FACTS)),
  /** The accounts, appeals and semesters that those name, apart from the ones that every book has. */
  setup: v.array(v.object({ collection: v.string(), id: v.string(), values: v.record(v.string(), v.unknown()) })),
  seal: v.string(),
});
export type Booked = v.InferOutput<typeof booked>;
