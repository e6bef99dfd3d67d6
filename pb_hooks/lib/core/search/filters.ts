/** Binds a value, and returns its placeholder. */
export type Param = (value: string) => string;

export function newParams(): { params: Record<string, string>; param: Param } {
  const params: Record<string, string> = {};
  function param(value: string): string {
    const name = `p${Object.keys(params).length}`;
    params[name] = value;
    return `{:${name}}`;
  }
  return { params, param };
}

const MOST_VALUES = 150;

/** Go's `get` gives only a parameter's first value. */
function everyValueIn(query: url.Values): Partial<Record<string, string[]>> {
  try {
    return JSON.parse(toString(query));
  } catch {
    throw new BadRequestError('The address has a parameter that is not UTF-8 text.');
  }
}

/** SQL conditions on `record`, from parameters such as `status` and `date >=`. A repeated one takes any of its values. */
export function filtersIn(query: url.Values, fields: readonly string[], param: Param): string[] {
  const all = everyValueIn(query);
  return fields.flatMap((field) => {
    const compared = ['<', '>=']
      .filter((operator) => query.has(`${field} ${operator}`))
      .map((operator) => `record.${field} ${operator} ${param(query.get(`${field} ${operator}`))}`);
    const values = all[field];
    if (!values) return compared;
    if (values.length > MOST_VALUES) throw new BadRequestError(`“${field}” can have at most ${MOST_VALUES} values.`);
    return [...compared, `record.${field} IN (${values.map((value) => param(value))})`];
  });
}
