import { fold } from '@/domain/core/search';
import { execute, selectText } from '../support/sql';
import { INDEXED_TABLES, SEARCHED } from './tables';

/** Rows to a transaction, so that writes get their turn. */
const BATCH = 500;

/**
 * Folds the rows that triggers have put in a table's index as they were typed. Triggers see every change, from SQL
 * and migrations too, but only JavaScript can fold. This runs before each search, so a search never misses a row.
 */
export function foldStored(app: core.App, table: string): void {
  const [index, keys] = [`_jamaa_search_${table}`, `_jamaa_keys_${table}`];
  const fields = new Set(SEARCHED.flatMap((searched) => (searched.table === table ? searched.fields : [])));
  const columns = Array.from(fields, (field) => `"${field}"`);
  const batch = `SELECT number FROM ${keys} WHERE NOT folded ORDER BY number LIMIT ${BATCH}`;
  while (selectText(app, `SELECT EXISTS (${batch})`) === '1') {
    app.runInTransaction((tx) => {
      const read = `SELECT json_group_array(json_array(keys.number, ${columns.map((column) => `record.${column}`)}))
        FROM ${keys} AS keys CROSS JOIN ${table} AS record USING (id) WHERE keys.number IN (${batch})`;
      const rows: [number, ...string[]][] = JSON.parse(selectText(tx, read));
      const folded = JSON.stringify(rows.map(([number, ...texts]) => [number, ...texts.map(fold)]));
      const values = columns.map((_, place) => `value ->> ${place + 1}`);
      const write = `INSERT OR REPLACE INTO ${index} (rowid, ${columns}) SELECT value ->> 0, ${values} FROM json_each({:folded})`;
      execute(tx, write, { folded });
      execute(tx, `UPDATE ${keys} SET folded = TRUE WHERE number IN (${batch})`);
    });
  }
}

/** A job, so that the first search after a long while does not wait for many rows. */
export function foldAllStored(): void {
  for (const table of INDEXED_TABLES) foldStored($app as unknown as core.App, table);
}
