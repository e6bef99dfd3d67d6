import { HOUR } from '@/domain/core/calendar';
import { mergeSearchIndexes } from '../../core/search/merge-indexes';
import { tryLock } from '../../core/support/jobs';
import { readNote } from '../../core/support/notes';
import { execute, selectText } from '../../core/support/sql';

/** The names of two notes, which a trigger sets to a new random value whenever a member is deleted. */
const [TO_ERASE, TO_REBUILD] = ['toErase', 'toRebuild'];
const BUSY = 'jamaa.erase.busy';
/** Writes wait while a file is rebuilt. Up to this size, that is about a second. */
const SMALL = 40 * 1024 * 1024;

/** Deletes every log line with a search or an email: nothing tells which member a search for "amin" was for. */
function dropPersonalLogLines(app: core.App): void {
  // The newest lines are still in memory. Another thread writes them, and needs a moment to take the connection.
  (app.logger().handler() as unknown as { writeAll(context: context.Context): void }).writeAll(new Context());
  sleep(250);
  const patterns = ['*[?&]q=[^&"]*', '*filter=[^&"]*', '*[a-zA-Z0-9]@[a-zA-Z0-9]*', '*%40*'];
  const where = patterns.map((pattern) => `message || replace(data, '\\u0026', '&') GLOB '${pattern}'`).join(' OR ');
  app.auxNonconcurrentDB().newQuery(`DELETE FROM _logs WHERE ${where}`).execute();
}

function firstValue(db: dbx.Builder, sql: string): number {
  const rows = db.newQuery(sql).rows();
  try {
    const values = Array.from(rows.columns(), () => nullString());
    rows.next();
    rows.scan(...values);
    return Number(toString(values[0]));
  } finally {
    rows.close();
  }
}

function bytesInUse(db: dbx.Builder): number {
  const pragma = (name: string): number => firstValue(db, `PRAGMA ${name}`);
  return (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
}

/** When SQLite moves a row between pages, a copy can stay behind that deleting the row does not overwrite. */
function rebuild(db: dbx.Builder): void {
  try {
    // PocketBase's setting would build the whole copy in memory.
    db.newQuery('PRAGMA temp_store = FILE; VACUUM').execute();
  } finally {
    db.newQuery('PRAGMA temp_store = MEMORY').execute();
  }
}

/** The write-ahead log holds old versions of pages. False if a long read kept it from being emptied. */
const emptyLog = (db: dbx.Builder): boolean => firstValue(db, 'PRAGMA wal_checkpoint(TRUNCATE)') === 0;

function erase(app: core.App, mayPause: boolean): void {
  const [toErase, toRebuild] = [readNote(app, TO_ERASE), readNote(app, TO_REBUILD)];
  // Also when there is nothing to erase, since it keeps searches quick.
  if (toErase || mayPause) mergeSearchIndexes(app);
  if (!toErase && !(toRebuild && mayPause)) return;
  // Clears a note only if its value is unchanged, since another member may have been deleted meanwhile.
  const done = (name: string, value: string) =>
    execute(app, 'DELETE FROM _jamaa_notes WHERE name = {:name} AND value = {:value}', { name, value });

  // The query planner's samples of an index, which can be emails.
  if (selectText(app, "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'sqlite_stat4'") !== '0')
    execute(app, "DELETE FROM sqlite_stat4 WHERE tbl = 'users'");
  dropPersonalLogLines(app);

  const files = [app.nonconcurrentDB(), app.auxNonconcurrentDB()];
  const due = files.filter((db) => mayPause || bytesInUse(db) <= SMALL);
  try {
    for (const db of due) rebuild(db);
  } finally {
    // Also after a rebuild that ran out of disk space, which leaves its partial copy in the write-ahead log.
    if (files.filter(emptyLog).length === files.length) done(TO_ERASE, toErase);
  }
  if (due.length === files.length) done(TO_REBUILD, toRebuild);
}

/**
 * Erases what is left of deleted members from the database's files. A large file is vacuumed only if `mayPause` allows
 * writes to wait for some seconds: at night, and at a start.
 */
export function eraseTraces(app: core.App, { mayPause }: { mayPause: boolean }): void {
  if (app.store().has('@activeBackup') || !tryLock(app, BUSY, HOUR)) return;
  try {
    erase(app, mayPause);
  } catch (error) {
    app.logger().error('Traces of deleted members could not be erased yet', 'error', String(error));
  } finally {
    app.store().remove(BUSY);
  }
}
