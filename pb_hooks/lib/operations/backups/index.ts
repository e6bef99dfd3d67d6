import { NOT_IN_BACKUPS } from '@/domain/operations/operator';
import { diskIsFull } from '../../core/support/disk';
import { checkStored } from './check-stored';
import { noteFailure, noteSuccess } from './failure';
import { removeFailedBackup, removeOldParts } from './leftovers';
import { renewMark } from './restores';

export { alertedBefore, alertOfFailure } from './alert';

/** Keeps `NOT_IN_BACKUPS` out of a backup, and keeps a restore from replacing those files. */
export function excludeOwnFiles(e: core.BackupEvent): void {
  e.exclude = [...Array.from(e.exclude), ...NOT_IN_BACKUPS];
  e.next();
}

function reasonFor(app: core.App, error: unknown): string {
  const { message } = error as Error;
  const noRoom = /no space left|not enough space|disk is full|quota exceeded|file too large/i.exec(message);
  // SQLite may call it an I/O error, which only a probe can tell from a broken disk.
  return noRoom || diskIsFull(app) ? `The server’s disk has no room for it (${noRoom?.[0] ?? message}).` : message;
}

/** Wraps every backup, whoever started it. If it fails, its files are removed and the failure is recorded. */
export function superviseBackup(e: core.BackupEvent): void {
  const { app } = e;
  const toBucket = app.settings().backups.s3.enabled;
  try {
    removeOldParts(app);
    excludeOwnFiles(e);
    checkStored(app, e.name);
  } catch (error) {
    const reason = reasonFor(app, error);
    // Free the disk space first, since recording the failure needs some.
    removeFailedBackup(app, e.name);
    noteFailure(app, reason, toBucket);
    // An error of PocketBase's own kind reaches the caller without a stack in its text.
    throw new InternalServerError(reason);
  }
  noteSuccess(app);
  renewMark(app);
}
