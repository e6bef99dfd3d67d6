import { inTransaction, selectText } from '../core/support/sql';

/** In the server's memory, during an edit: the last mail that was queued before it. SQLite has one writer at a time. */
const MAIL_BEFORE = 'jamaa.mailBeforeEdit';

/** Runs `work`, which may change many weeks of a series, in one transaction and as one piece of news. */
export function asOneEdit(e: core.RecordRequestEvent, work: (tx: core.App) => void): void {
  inTransaction(e, (tx) => {
    tx.store().set(MAIL_BEFORE, selectText(tx, 'SELECT COALESCE(MAX(id), 0) FROM _jamaa_mail'));
    try {
      work(tx);
    } finally {
      tx.store().remove(MAIL_BEFORE);
    }
  });
}

/** Mail with a higher id than this belongs to the edit that is under way. */
export function lastMailBeforeEdit(app: core.App): number {
  return Number(app.store().get(MAIL_BEFORE) ?? Number.MAX_SAFE_INTEGER);
}
