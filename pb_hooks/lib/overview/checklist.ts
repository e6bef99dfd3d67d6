import type { SetupState } from '@/domain/overview/setup-state';
import { requirePermission } from '../core/access/rights';
import { countFailures, listFailures } from '../core/mail/failures';
import { lastMailOutcome } from '../core/mail/health';
import { countSent, dailyLimit } from '../core/mail/lanes';
import { countQueuedMail } from '../core/mail/queue';
import { sendNow } from '../core/mail/sender';
import { listBackups } from '../core/support/backups';
import { present } from '../core/support/records';
import { readServices } from '../core/support/settings';
import { samplesLeft } from '../operations/setup/sample';

/** `latest` comes from the files that really exist, not from the schedule. */
function backupState(app: core.App): SetupState['backups'] {
  const { cron, s3 } = app.settings().backups;
  const state = { nightly: cron !== '', offsite: s3.enabled, latest: '', error: '' };
  try {
    const [newest] = listBackups(app);
    return { ...state, latest: newest ? new Date(newest.at).toISOString() : '' };
  } catch (error) {
    return { ...state, error: (error as Error).message.slice(0, 300) };
  }
}

export function serveSetup(e: core.RequestEvent): void {
  requirePermission(e, 'server.manage');
  const { app } = e;
  const { mail, google } = readServices(app);
  e.json(200, {
    mail: {
      on: mail,
      last: lastMailOutcome(app),
      waiting: countQueuedMail(app),
      sent: countSent(app),
      limit: dailyLimit(),
      failed: listFailures(app),
      failedCount: countFailures(app),
    },
    google: { on: google, accounts: app.countRecords('_externalAuths', $dbx.hashExp({ provider: 'google' })) },
    backups: backupState(app),
    samples: samplesLeft(app),
  } satisfies SetupState);
}

/** Sends to the caller's own address and skips the queue, so that the mail server's error can be shown. */
export function sendTestMail(e: core.RequestEvent): void {
  requirePermission(e, 'server.manage');
  if (!readServices(e.app).mail) throw new BadRequestError('No mail server is set up.');
  const to = present(e.auth).email();
  try {
    sendNow(e.app, to, {
      subject: 'A test message',
      paragraphs: ['Mail from the app reaches you.'],
      action: { label: 'Open the app', path: '/admin' },
      footnote: 'If that link does not open the app, APP_URL is set wrongly.',
    });
  } catch (error) {
    throw new BadRequestError(`The mail server did not take it: ${(error as Error).message}`);
  }
  e.json(200, { to });
}
