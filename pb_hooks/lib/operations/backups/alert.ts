import { MINUTE } from '@/domain/core/calendar';
import { alertOfficers } from '../../core/access/alert-officers';
import { sendQueuedMailSoon } from '../../core/mail/queue';
import { sendQueuedPushesSoon } from '../../core/push/send';
import { tryLock } from '../../core/support/jobs';
import { changeFailure, readFailure } from './failure';
import { noteStalledBackup } from './stalled';

const TELLING = 'jamaa.backup.telling';

function queueAlerts(app: core.App, reason: string): void {
  const letter = {
    subject: 'A backup failed',
    paragraphs: [
      'The app could not make a backup. The earlier ones are kept. Please show this to whoever looks after the server.',
      reason,
    ],
    action: { label: 'See whether it is put right', path: '/admin' },
    footnote:
      'Everyone who looks after the server gets this message once. The admin page shows the failure until a backup works.',
  };
  alertOfficers(app, 'server.manage', letter, { body: 'Tap to see why.', tag: 'backup' });
}

/** The cron job. It alerts those with `server.manage` once, however many backups fail before one works. */
export function alertOfFailure(): void {
  const app = $app as unknown as core.App;
  noteStalledBackup(app);
  if (!readFailure(app) || !tryLock(app, TELLING, MINUTE)) return;
  try {
    const failure = readFailure(app);
    if (!failure || failure.adminsTold) return;
    app.runInTransaction((tx) => queueAlerts(tx, failure.reason));
    // A backup may have ended meanwhile.
    changeFailure(app, (latest) => latest && { ...latest, adminsTold: true });
  } finally {
    app.store().remove(TELLING);
  }
  sendQueuedPushesSoon(app);
  sendQueuedMailSoon(app);
}

/** Whether to drop PocketBase's own alert, because an earlier failure was already mailed. Called for each superuser. */
export function alertedBefore({ app }: core.MailerEvent): boolean {
  const before = changeFailure(
    app,
    (failure) => failure && { ...failure, superusersToldOf: failure.superusersToldOf || failure.at },
  );
  return before !== undefined && before.superusersToldOf !== '' && before.superusersToldOf !== before.at;
}
