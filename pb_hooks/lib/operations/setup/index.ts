import { DEFAULT_SETTINGS, SETTINGS_ID } from '@/domain/settings/settings';
import { applyRules } from '../../core/access/apply-rules';
import { vapidKeys } from '../../core/push/program';
import { readNote, writeNote } from '../../core/support/notes';
import { noteOneToOneKinds } from '../../core/support/query-shape';
import { countAll, newRecord } from '../../core/support/records';
import { ensureSigningKey } from '../../core/support/signatures';
import { beginEpoch } from '../../core/sync/epochs';
import { refreshLogAfterUpgrade } from '../../core/sync/refresh-log';
import { issueMissingTickets } from '../../events/reissue';
import { beginAndEndTerms } from '../../posts/terms';
import { noticeRestore } from '../backups/restores';
import { eraseTraces } from '../database/traces';
import { applyRateLimits } from './address-limits';
import { createFirstAdmin } from './admins';
import { limitConnections } from './connections';
import { openDatabase } from './encryption';
import { limitLogLines } from './log-size';
import { migrateSafely } from './migrations';
import { loadSample } from './sample';
import { applyServiceSettings } from './services';
import { dropSmallTableStatistics } from './table-statistics';
import { explainFailure, say } from './terminal';

export { countSample, removeSample } from './sample';
export { runTask, serveTask } from './tasks';

export function bootstrap(e: core.BootstrapEvent): void {
  explainFailure(() => {
    openDatabase(e);
    if (Array.from($os.args as string[]).includes('serve')) prepare(e.app);
  });
}

/** Runs inside the server rather than in the start script, because a restore from the dashboard restarts only it. */
function prepare(app: core.App): void {
  limitConnections(app);
  migrateSafely(app);
  for (const warning of applyRules(app)) say(`Warning: ${warning}`);
  eraseTraces(app, { mayPause: true });
  dropSmallTableStatistics(app);
  beginEpoch(app);
  refreshLogAfterUpgrade(app);
  applyServiceSettings(app);
  ensureSigningKey(app);
  applyRateLimits(app);
  limitLogLines(app);
  noteOneToOneKinds(app);
  vapidKeys(app);
  if (!readNote(app, 'started')) fillNewSite(app);
  beginAndEndTerms(app);
  issueMissingTickets(app);
  noticeRestore(app);
}

function fillNewSite(app: core.App): void {
  let notice = '';
  app.runInTransaction((tx) => {
    tx.save(newRecord(tx, 'settings', { ...DEFAULT_SETTINGS, id: SETTINGS_ID }));
    // `jamaa admin` may have come first.
    if (countAll(tx, 'users', { role: 'admin' }) === 0) notice = createFirstAdmin(tx);
    if ($os.getenv('SAMPLE_CONTENT') === 'true') loadSample(tx);
    writeNote(tx, 'started', 'yes');
  });
  if (notice) say(notice);
}
