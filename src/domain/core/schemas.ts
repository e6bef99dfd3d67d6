import * as v from 'valibot';
import type { Problems } from './checks';

// Another program may leave out what is empty, or send null for it.
export const optionalText = v.nullish(v.string(), '');
export const optionalFlag = v.nullish(v.boolean(), false);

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
