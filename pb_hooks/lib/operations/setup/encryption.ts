import { execute } from '../../core/support/sql';
import { say } from './terminal';

const LOST = 'If that key is lost, add --lost-key.';

function keyProblem({ message }: Error): string | undefined {
  if (message.includes('missing encryption key')) {
    return `The server's settings are encrypted. Set ENCRYPTION_KEY to the key that they were saved with. ${LOST}`;
  }
  if (message.includes('message authentication failed')) {
    return `ENCRYPTION_KEY is not the key that the server's settings were saved with. ${LOST}`;
  }
  return undefined;
}

/**
 * Runs PocketBase's bootstrap, and explains a missing or wrong ENCRYPTION_KEY. With --lost-key it resets the settings.
 */
export function openDatabase(e: core.BootstrapEvent): void {
  try {
    e.next();
  } catch (error) {
    const problem = keyProblem(error as Error);
    if (!problem) throw new Error(`The database cannot be opened: ${(error as Error).message}`);
    if (!$os.getenv('JAMAA_LOST_KEY')) throw new Error(problem);
    e.app.runInTransaction((tx) => {
      // Kept as they are, in case the key turns up.
      const keep = "INSERT INTO _jamaa_notes SELECT {:name}, value FROM _params WHERE id = 'settings'";
      execute(tx, keep, { name: `lockedSettings:${Date.now()}` });
      execute(tx, "DELETE FROM _params WHERE id = 'settings'");
      // These notes say that a default was applied. Deleting them applies it again to the new settings.
      execute(tx, "DELETE FROM _jamaa_notes WHERE name IN ('nightly', 'rateLimits')");
    });
    e.app.reloadSettings();
    say("The server's settings were begun afresh. Enter again any that were made in the dashboard.");
  }
}
