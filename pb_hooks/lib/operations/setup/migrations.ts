import { onOwnDisk, pruneBackups, takeBackup } from '../../core/support/backups';
import { select } from '../../core/support/sql';
import { say } from './terminal';

const OCCASION = 'before-migration';
const KEPT = 3;

export function appliedMigrations(app: core.App): string[] {
  return select(app, { file: '' }, "SELECT file FROM _migrations WHERE file LIKE '%.js'").map(({ file }) => file);
}

export function shippedMigrations(): string[] {
  const entries = $os.readDir($filepath.join(__hooks, '..', 'pb_migrations'));
  return Array.from(entries, (entry) => entry.name()).filter((name) => name.endsWith('.js'));
}

/** On this disk, so that an upgrade neither waits for a bucket nor depends on an old backup's keys to one. */
function backUp(app: core.App): void {
  onOwnDisk(app, () => {
    try {
      say(`Backed up to ${$filepath.join(app.dataDir(), 'backups', takeBackup(app, OCCASION))} before migrating.`);
    } catch (error) {
      throw new Error(`Nothing was migrated, because the backup before it failed: ${(error as Error).message}`);
    }
    pruneBackups(app, OCCASION, KEPT);
  });
}

export function migrateSafely(app: core.App): void {
  const applied = appliedMigrations(app);
  if (applied.length > 0 && shippedMigrations().some((file) => !applied.includes(file))) backUp(app);
  app.runAllMigrations();
}
