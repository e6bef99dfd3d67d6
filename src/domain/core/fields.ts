/** A record's fields, each given by the value it has when missing; that value also gives its type. */
export type Fields = Record<string, string | number | boolean | readonly unknown[] | Readonly<Record<string, number>>>;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * Exactly the declared fields, each of its declared type. Records written by an older or a newer release
 * pass through here, so screens never meet a missing field.
 */
export function readFields<F extends Fields>(fields: F, source: unknown): F {
  const given = isObject(source) ? source : {};
  const result: Record<string, unknown> = {};
  for (const [name, fallback] of Object.entries(fields)) {
    const value = given[name];
    const fits = typeof value === typeof fallback && value !== null && Array.isArray(value) === Array.isArray(fallback);
    result[name] = fits ? value : fallback;
  }
  return result as F;
}

export const DATES = { created: '', updated: '' };
/** A picture and its small version. The phone uploads both. */
export const PICTURE = { image: '', imageSmall: '' };
