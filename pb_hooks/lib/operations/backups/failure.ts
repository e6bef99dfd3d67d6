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

/** `inMemory` is undefined until this run's first change, and empty once a backup has worked. */
function failureIn(app: core.App, inMemory: string | undefined): Failure | undefined {
  try {
    return JSON.parse(inMemory ?? toString($os.readFile(fileOf(app))));
  } catch {
    return undefined;
  }
}

export const readFailure = (app: core.App): Failure | undefined => failureIn(app, app.store().get(IN_MEMORY));

/** Renamed into place, so that a server which stops meanwhile keeps the earlier text. */
function keepOnDisk(app: core.App, text: string): void {
  const file = fileOf(app);
  try {
    $os.mkdirAll($filepath.dir(file), 0o700 as never);
    $os.writeFile(`${file}.new`, text, 0o600 as never);
    $os.rename(`${file}.new`, file);
  } catch {
    // The disk is full. The copy in memory serves until a restart.
  }
}

/**
 * Reads and writes in one step, since the job and PocketBase's own alert each mark a failure at the same moment.
 * `change` must not use the store, which is locked. Returns the failure as it was before.
 */
export function changeFailure(
  app: core.App,
  change: (failure: Failure | undefined) => Failure | undefined,
): Failure | undefined {
  let before: Failure | undefined;
  app.store().setFunc(IN_MEMORY, (inMemory: string | undefined) => {
    before = failureIn(app, inMemory);
    const after = change(before);
    const text = after ? JSON.stringify(after) : '';
    if (text) keepOnDisk(app, text);
    else $os.removeAll(fileOf(app));
    return text;
  });
  return before;
}

export function noteFailure(app: core.App, reason: string, toBucket: boolean): void {
  const before = changeFailure(app, (earlier) => ({
    adminsTold: false,
    superusersToldOf: '',
    ...earlier,
    at: new Date().toISOString(),
    reason: reason.replace(/\s+/g, ' ').slice(0, 300),
    toBucket: toBucket || earlier?.toBucket === true,
  }));
  // The job also runs each minute, which covers a failure while no server runs or nothing can be written.
  if (!before?.adminsTold) runJobSoon(app, 'jamaa-backup-failure');
}

export function noteSuccess(app: core.App): void {
  // A copy on this disk says nothing about a bucket that is failing.
  const isBypassing = isBypassingBucket(app);
  changeFailure(app, (failure) => (isBypassing && failure?.toBucket ? failure : undefined));
}
