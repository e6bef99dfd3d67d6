import { execute, selectText } from '../support/sql';
import { INDEXED_TABLES } from './tables';

/** In steps, so that writes get their turn. */
function merge(app: core.App, index: string): void {
  const changes = (tx: core.App): number => Number(selectText(tx, 'SELECT total_changes()'));
  for (let merged = true, first = true; merged; first = false) {
    app.runInTransaction((tx) => {
      const before = changes(tx);
      // A negative number of pages starts a merge of all segments, and a positive one carries it on.
      execute(tx, `INSERT INTO ${index} (${index}, rank) VALUES ('merge', ${first ? -400 : 400})`);
      merged = changes(tx) - before > 1;
    });
  }
}

/**
 * An index grows in segments, and a search has to read each. It also only marks a row as deleted. Merging the segments
 * into one makes searches quicker, and removes those rows.
 */
export function mergeSearchIndexes(app: core.App): void {
  for (const table of INDEXED_TABLES) merge(app, `_jamaa_search_${table}`);
}
