import { execute, selectText } from '../../core/support/sql';

/**
 * PocketBase runs ANALYZE after each change of schema, when a new site's tables hold a row or two. With those
 * statistics SQLite would ignore the indexes, however much the tables grew, until the nightly ANALYZE.
 */
export function dropSmallTableStatistics(app: core.App): void {
  if (selectText(app, "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'sqlite_stat1'") === '0') return;
  app.runInTransaction((tx) => {
    execute(tx, 'DELETE FROM sqlite_stat1 WHERE CAST(stat AS INTEGER) < 1000');
    // A connection reloads the statistics only when the schema has changed.
    execute(tx, 'CREATE TABLE _jamaa_reload (x); DROP TABLE _jamaa_reload; ANALYZE sqlite_schema');
  });
}
