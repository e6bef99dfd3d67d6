import { type Answers, MARKS, type Task } from '@/domain/operations/operator';
import { onOwnDisk, takeBackup } from '../../core/support/backups';
import { header, readObject } from '../../core/support/requests';
import { beginEpoch } from '../../core/sync/epochs';
import { makeAdmin } from './admins';
import { checkBackup } from './check-backup';
import { migrateSafely } from './migrations';
import { explainFailure, sentenceOf } from './terminal';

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

/** With no server running. */
export function runTask(): void {
  const app = $app as unknown as core.App;
  explainFailure(() => {
    const task: Task = JSON.parse($os.getenv('JAMAA_TASK'));
    if (task.name === 'admin') {
      migrateSafely(app);
      // Else, just after a restore, this write would lengthen the old epoch and hide the restore from a phone.
      beginEpoch(app);
    }
    console.log(MARKS.answer + JSON.stringify(perform(app, task)));
  });
}

/** For whoever can read the token that this start left in the data folder. To others there is no such route. */
export function serveTask(e: core.RequestEvent): void {
  const token = $os.getenv('JAMAA_OPERATOR_TOKEN');
  if (!token || !$security.equal(header(e, 'X-Operator-Token'), token)) throw new NotFoundError();
  try {
    e.json(200, perform(e.app, readObject(e) as Task));
  } catch (error) {
    e.json(400, { message: sentenceOf(error) });
  }
}
