import { MINUTE } from '@/domain/core/calendar';
import { withBackupFiles } from '../../core/support/backups';

/**
 * PocketBase leaves its working copies until the next start. Worse, it keeps a half-stored backup under the full name,
 * and would then delete a good one as the older of the two.
 */
export function removeFailedBackup(app: core.App, name: string): void {
  try {
    $os.removeAll($filepath.join(app.dataDir(), '.pb_temp_to_delete'));
    if (!name) return;
    if (app.settings().backups.s3.enabled) withBackupFiles(app, (files) => files.delete(name));
    // Not through PocketBase, which leaves the `.attrs` file when the zip is missing.
    else for (const file of [name, `${name}.attrs`]) $os.removeAll($filepath.join(app.dataDir(), 'backups', file));
  } catch (error) {
    app.logger().warn('What a failed backup left could not be removed', 'name', name, 'error', String(error));
  }
}

/** Removes partial files that a power cut left. A fresh one may be a backup that is being uploaded in the dashboard. */
export function removeOldParts(app: core.App): void {
  for (const path of Array.from($filepath.glob($filepath.join(app.dataDir(), 'backups', '*.zip.*.tmp')) ?? [])) {
    if (Date.now() - $os.stat(path).modTime().unixMilli() > MINUTE) $os.removeAll(path);
  }
}
