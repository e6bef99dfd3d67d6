import { type Answers, OUTPUT_PREFIXES, type Task } from '@/domain/operations/operator';
import { onOwnDisk, takeBackup } from '../../core/support/backups';
import { header, readObject } from '../../core/support/requests';
import { beginEpoch } from '../../core/sync/epochs';
import { makeAdmin } from './admins';
import { checkBackup } from './check-backup';
import { migrateSafely } from './migrations';
import { explainFailure, messageOf } from './terminal';

function backUp(app: core.App): Answers['backup'] {
  const { enabled, bucket } = app.settings().backups.s3;
  try {
    return { file: takeBackup(app, 'manual'), bucket: enabled ? bucket : '' };
  } catch (error) {
    throw new Error(`The backup failed: ${(error as Error).message}`);
  }
}

function perform(app: core.App, task: Task): Answers[Task['name']] {
  switch (task.name) {
    case 'backup':
      return task.onOwnDisk ? onOwnDisk(app, () => backUp(app)) : backUp(app);
    case 'admin':
      return makeAdmin(app, task.email, task.password);
    case 'check':
      return checkBackup(app);
    case 'open':
      return {};
  }
}

/** Runs a task of the `jamaa` command when no server is running. */
export function runTask(): void {
  const app = $app as unknown as core.App;
  explainFailure(() => {
    const task: Task = JSON.parse($os.getenv('JAMAA_TASK'));
    if (task.name === 'admin') {
      migrateSafely(app);
      // Just after a restore, a write in the old epoch would reuse its sequence numbers and hide the restore from
      // phones.
      beginEpoch(app);
    }
    console.log(OUTPUT_PREFIXES.answer + JSON.stringify(perform(app, task)));
  });
}

/** Runs a task in the live server. It needs the token that this start wrote to the data folder, and is 404 without. */
export function serveTask(e: core.RequestEvent): void {
  const token = $os.getenv('JAMAA_OPERATOR_TOKEN');
  if (!token || !$security.equal(header(e, 'X-Operator-Token'), token)) throw new NotFoundError();
  try {
    e.json(200, perform(e.app, readObject(e) as Task));
  } catch (error) {
    e.json(400, { message: messageOf(error) });
  }
}
