import { HOUR } from '@/domain/core/calendar';
import { noteFailure, readFailure } from './failure';

const HOURS = 3;
const STALLED = `The upload has not finished after ${HOURS} hours, and no other backup can start meanwhile. Check the bucket, and restart the server.`;

/** The working copy was last written when its upload began. */
function uploadHasStalled(app: core.App): boolean {
  const copies = $filepath.glob($filepath.join(app.dataDir(), '.pb_temp_to_delete', 'pb_backup_*'));
  return Array.from(copies ?? []).some((path) => Date.now() - $os.stat(path).modTime().unixMilli() > HOURS * HOUR);
}

/** PocketBase waits for a silent bucket for ever, and a hook cannot cancel that. So admins are told. */
export function noteStalledBackup(app: core.App): void {
  if (app.store().has('@activeBackup') && readFailure(app)?.reason !== STALLED && uploadHasStalled(app))
    noteFailure(app, STALLED, true);
}
