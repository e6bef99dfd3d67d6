type Params = Record<string, string | number>;

export function execute(app: core.App, sql: string, params: Params = {}): void {
  app.db().newQuery(sql).bind(params).execute();
}

/** Rows in the shape of `example`, whose values give the columns' types. */
export function select<Row extends Params>(app: core.App, example: Row, sql: string, params: Params = {}): Row[] {
  const rows = arrayOf(new DynamicModel(example));
  app.db().newQuery(sql).bind(params).all(rows);
  return Array.from(rows) as Row[];
}
