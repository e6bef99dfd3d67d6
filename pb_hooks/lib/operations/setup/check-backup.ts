import type { Answers } from '@/domain/operations/operator';
import { present } from '../../core/support/records';
import { select } from '../../core/support/sql';
import { appliedMigrations, shippedMigrations } from './migrations';
import { say } from './terminal';

function missingFiles(app: core.App): string[] {
  const files = app.newFilesystem();
  try {
    return Array.from(app.findAllCollections('base', 'auth'), present).flatMap(({ id, name, fields }) =>
      Array.from(fields)
        .filter((field) => field.type() === 'file')
        .flatMap((field) => {
          // One name, or a JSON list of them.
          const column = `[[${field.getName()}]]`;
          const sql = `SELECT id, ${column} AS names FROM {{${name}}} WHERE ${column} NOT IN ('', '[]')`;
          return select(app, { id: '', names: '' }, sql).flatMap((row) => {
            const names: string[] = row.names.startsWith('[') ? JSON.parse(row.names) : [row.names];
            return names.map((file) => `${id}/${row.id}/${file}`).filter((key) => !files.exists(key));
          });
        }),
    );
  } finally {
    files.close();
  }
}

/** Runs on an unpacked backup, before it replaces anything. */
export function checkBackup(app: core.App): Answers['check'] {
  const [verdict] = select(app, { integrity_check: '' }, 'PRAGMA integrity_check(1)');
  if (verdict?.integrity_check !== 'ok') throw new Error(`Its database is damaged (${verdict?.integrity_check}).`);
  if (!app.hasTable('_jamaa_notes')) throw new Error('Its database is not one of Jamaa’s.');
  const shipped = shippedMigrations();
  const unknown = appliedMigrations(app).find((file) => !shipped.includes(file));
  if (unknown) throw new Error(`It was made by a newer Jamaa (it has ${unknown}). Upgrade first.`);

  // No reason to refuse: the server may have lost them before the backup, and this may be the only one.
  const missing = app.settings().s3.enabled ? [] : missingFiles(app);
  if (missing.length > 0)
    say(`Warning: uploaded files are missing from it (${missing.length}), such as ${missing[0]}.`);
  return { members: app.countRecords('users'), orders: app.countRecords('orders') };
}
