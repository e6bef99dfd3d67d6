const BYPASSING_BUCKET = 'jamaa.backup.detour';

/** Backs up to where the nightly backups go. Returns the file's name. */
export function takeBackup(app: core.App, occasion: string): string {
  const name = `${occasion}-${new Date().toISOString().replace(/\D/g, '').slice(0, 17)}.zip`;
  app.createBackup(new Context(), name);
  return name;
}

/** Runs `work` with DATA_DIR/backups as the place for backups, whatever the settings name. */
export function onOwnDisk<Result>(app: core.App, work: () => Result): Result {
  const { s3 } = app.settings().backups;
  if (!s3.enabled) return work();
  s3.enabled = false;
  app.store().set(BYPASSING_BUCKET, true);
  try {
    return work();
  } finally {
    s3.enabled = true;
    app.store().remove(BYPASSING_BUCKET);
  }
}

/** True while `onOwnDisk` has switched the S3 bucket off. */
export const isBypassingBucket = (app: core.App): boolean => app.store().has(BYPASSING_BUCKET);

/** Gives `work` the storage for backups: the S3 bucket if there is one, or else DATA_DIR/backups. */
export function withBackupFiles<Result>(app: core.App, work: (files: filesystem.System) => Result): Result {
  const files = app.newBackupsFilesystem();
  try {
    return work(files);
  } finally {
    files.close();
  }
}

export function pruneBackups(app: core.App, occasion: string, keep: number): void {
  const old = listBackups(app)
    .filter(({ name }) => name.startsWith(`${occasion}-`))
    .slice(keep);
  withBackupFiles(app, (files) => {
    for (const { name } of old) files.delete(name);
  });
}

export function listBackups(app: core.App): { name: string; at: number }[] {
  const found = withBackupFiles(app, (files) =>
    Array.from(files.list(''), (file) => ({ name: file?.key ?? '', at: file?.modTime.unixMilli() ?? 0 })),
  );
  return found.filter(({ name }) => name.endsWith('.zip')).sort((a, b) => b.at - a.at);
}
