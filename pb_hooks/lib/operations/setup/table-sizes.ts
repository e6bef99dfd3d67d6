import { execute, selectText } from '../../core/support/sql';

/**
 * PocketBase measures the tables after each change of schema, when a new site's hold a row or two. SQLite would then
 * pass over their indexes, however much they grew, until the night's measuring.
 */
export function forgetSmallTables(app: core.App): void {
  if (selectText(app, "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'sqlite_stat1'") === '0') return;
  app.runInTransaction((tx) => {
    execute(tx, 'DELETE FROM sqlite_stat1 WHERE CAST(stat AS INTEGER) < 1000');
    // Each connection reads the figures anew only when the schema has changed.
    execute(tx, 'CREATE TABLE _jamaa_reload (x); DROP TABLE _jamaa_reload; ANALYZE sqlite_schema');
  });
}
