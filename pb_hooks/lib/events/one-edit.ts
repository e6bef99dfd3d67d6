import { inTransaction, selectText } from '../core/support/sql';

/** The key of the current edit in the server's memory. One is enough, since SQLite has one writer at a time. */
const EDIT = 'jamaa.edit';

/** Mail with a higher id than `lastMail`, and pushes written from the moment `at` on, belong to the edit. */
interface EditStart {
  lastMail: number;
  at: number;
}

/** Runs `work`, which may change many weeks of a series, in one transaction that notifies each member only once. */
export function asOneEdit(e: core.RecordRequestEvent, work: (tx: core.App) => void): void {
  inTransaction(e, (tx) => {
    const lastMail = Number(selectText(tx, 'SELECT COALESCE(MAX(id), 0) FROM _jamaa_mail'));
    tx.store().set(EDIT, JSON.stringify({ lastMail, at: Date.now() } satisfies EditStart));
    try {
      work(tx);
    } finally {
      tx.store().remove(EDIT);
    }
  });
}

/** Outside `asOneEdit` it returns values that no queued mail or push can match. */
export function startOfEdit(app: core.App): EditStart {
  const kept: string | undefined = app.store().get(EDIT);
  return kept ? JSON.parse(kept) : { lastMail: Number.MAX_SAFE_INTEGER, at: Number.MAX_SAFE_INTEGER };
}
