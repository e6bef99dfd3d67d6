import { DISK_FULL } from '@/domain/core/protocol';
import { OWN_FOLDER } from '@/domain/operations/operator';

/** The probe is written in pieces, so that asking about a 50 MB file does not take 50 MB of memory. */
const PIECE = 256 * 1024;

/**
 * Tests by writing a file: SQLite and the file store each report a full disk differently, and PocketBase hides both.
 */
export function diskIsFull(app: core.App, needed = 0): boolean {
  // In a folder that backups skip, since a file that vanishes during a backup makes it fail.
  const probe = $filepath.join(app.dataDir(), OWN_FOLDER, `probe-${$security.randomString(8)}`);
  try {
    const piece = ' '.repeat(PIECE);
    $os.mkdirAll(probe, 0o700 as never);
    for (let at = 0; at < PIECE + needed; at += PIECE)
      $os.writeFile($filepath.join(probe, String(at)), piece, 0o600 as never);
    return false;
  } catch {
    return true;
  } finally {
    $os.removeAll(probe);
  }
}

export function refuseIfDiskFull(app: core.App, needed = 0): void {
  if (diskIsFull(app, needed)) throw new ApiError(507, DISK_FULL);
}
