import { tidyEmail } from '@/domain/account';
import { newRecord } from '../support/records';

// No characters that are easily misread.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** One sign-in for both the app and the dashboard. Returns what to tell whoever started the server. */
export function createFirstAdmin(app: core.App): string {
  const email = tidyEmail($os.getenv('ADMIN_EMAIL') || 'admin@example.org');
  const chosen = $os.getenv('ADMIN_PASSWORD');
  const password = chosen || $security.randomStringWithAlphabet(16, ALPHABET);
  app.save(newRecord(app, 'users', { email, password, name: 'Admin', role: 'admin', verified: true }));
  if (app.countRecords('_superusers', $dbx.hashExp({ email })) === 0) {
    app.save(newRecord(app, '_superusers', { email, password }));
  }
  const secret = chosen ? 'the password in ADMIN_PASSWORD' : `password ${password} (shown only now)`;
  return `Admin of the app and the dashboard: ${email}, ${secret}`;
}
