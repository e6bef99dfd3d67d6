import * as v from 'valibot';
import type { Problems } from './checks';

/** For a field that may be left out. The API reads null, or a value of another type, as if it had been. */
export function orElse<Schema extends v.GenericSchema>(schema: Schema, usual: v.InferOutput<Schema>) {
  // `fallback` alone would skip the checks that a pipe adds, when the field is missing.
  return v.optional(v.fallback(schema, usual), usual) as v.GenericSchema<unknown, v.InferOutput<Schema>>;
}

export const optionalText = orElse(v.string(), '');
export const optionalFlag = orElse(v.boolean(), false);
/** Text, where leaving it out differs from sending it empty. */
export const textIfSent = v.optional(orElse(v.optional(v.string()), undefined));

/** Validates the input. Returns the parsed values, or else the first problem, by its field. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): { values: v.InferOutput<Schema>; problems?: undefined } | { problems: Problems } {
  // Valibot's own messages repeat the input, which can be long, and do not name the field.
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true, message: '' });
  if (success) return { values: output };
  const [issue] = issues;
  const path = v.getDotPath(issue)?.slice(0, 60);
  const subject = path ? `“${path}”` : 'What was sent';
  const fault = issue.input === undefined ? 'is required' : `must be of type ${issue.expected?.toLowerCase()}`;
  return { problems: { [path?.split('.')[0] ?? 'payload']: issue.message || `${subject} ${fault}.` } };
}
