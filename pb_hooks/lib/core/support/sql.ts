type Params = Record<string, string | number>;

/** Returns how many rows it changed. */
export function execute(app: core.App, sql: string, params: Params = {}): number {
  return app.db().newQuery(sql).bind(params).execute().rowsAffected();
}

/** Rows in the shape of `example`, whose values give the columns' types. */
export function select<Row extends Params>(app: core.App, example: Row, sql: string, params: Params = {}): Row[] {
  const rows = arrayOf(new DynamicModel(example));
  app.db().newQuery(sql).bind(params).all(rows);
  return Array.from(rows) as Row[];
}

/** The one value of a query that always has a row. Cheaper than `select`, which builds a Go struct. */
export function selectText(app: core.App, sql: string, params: Params = {}): string {
  const value = nullString();
  app.db().newQuery(sql).bind(params).row(value);
  return toString(value);
}

/** Runs the rest of a hook's chain, which `work` continues with `e.next()`, inside one transaction. */
export function inTransaction(e: { app: core.App }, work: (tx: core.App) => void): void {
  const outer = e.app;
  try {
    outer.runInTransaction((tx) => {
      e.app = tx;
      work(tx);
    });
  } finally {
    e.app = outer;
  }
}
