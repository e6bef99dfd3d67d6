import { OWN_FOLDER } from '@/domain/operations/operator';
import type { BackupFailure } from '@/domain/overview/overview';
import { isBypassingBucket } from '../../core/support/backups';
import { runJobSoon } from '../../core/support/jobs';

/** The latest failure since the last backup that worked. */
export interface Failure extends BackupFailure {
  toBucket: boolean;
  adminsTold: boolean;
  /** The time of the failure that PocketBase mailed to its superusers. */
  superusersToldOf: string;
}

const IN_MEMORY = 'jamaa.backup.failure';

/** Not in the database, or the next good backup would hold the failure, and a restore would bring it back. */
const fileOf = (app: core.App): string => $filepath.join(app.dataDir(), OWN_FOLDER, 'backup-failure.json');

export function readFailure(app: core.App): Failure | undefined {
  try {
    return JSON.parse(app.store().get(IN_MEMORY) ?? toString($os.readFile(fileOf(app))));
  } catch {
    return undefined;
  }
}

export function writeFailure(app: core.App, failure: Failure): void {
  const text = JSON.stringify(failure);
  app.store().set(IN_MEMORY, text);
  try {
    $os.mkdirAll($filepath.dir(fileOf(app)), 0o700 as never);
    $os.writeFile(fileOf(app), text, 0o600 as never);
  } catch {
    // The disk is full. The copy in memory serves until a restart.
  }
}

export function noteFailure(app: core.App, reason: string, toBucket: boolean): void {
  const earlier = readFailure(app);
  writeFailure(app, {
    adminsTold: false,
    superusersToldOf: '',
    ...earlier,
    at: new Date().toISOString(),
    reason: reason.replace(/\s+/g, ' ').slice(0, 300),
    toBucket: toBucket || earlier?.toBucket === true,
  });
  // The job also runs each minute, which covers a failure while no server runs or nothing can be written.
  if (!earlier?.adminsTold) runJobSoon(app, 'jamaa-backup-failure');
}

export function noteSuccess(app: core.App): void {
  // A copy on this disk says nothing about a bucket that is failing.
  if (isBypassingBucket(app) && readFailure(app)?.toBucket) return;
  $os.removeAll(fileOf(app));
  app.store().remove(IN_MEMORY);
}
