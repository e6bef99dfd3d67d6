import { tidyEmail } from '@/domain/account/person';
import type { Answers } from '@/domain/operations/operator';
import { memberOf } from '../../core/access/rights';
import { audit } from '../../core/audit/write';
import { newRecord } from '../../core/support/records';
import { forgetCounts, guessedAccount } from '../../core/support/throttle';

// No characters that are easily misread.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
const randomPassword = (): string => $security.randomStringWithAlphabet(16, ALPHABET);

const newSuperuser = (app: core.App, values: object): core.Record =>
  new Record(app.findCachedCollectionByNameOrId('_superusers'), values);

/** One sign-in for both the app and the dashboard. Returns what to tell whoever started the server. */
export function createFirstAdmin(app: core.App): string {
  const email = tidyEmail($os.getenv('ADMIN_EMAIL') || 'admin@example.org');
  const chosen = $os.getenv('ADMIN_PASSWORD');
  const password = chosen || randomPassword();
  app.save(newRecord(app, 'users', { email, password, name: 'Admin', role: 'admin', verified: true }));
  if (app.countRecords('_superusers', $dbx.hashExp({ email })) === 0) {
    app.save(newSuperuser(app, { email, password }));
  }
  const secret = chosen ? 'the password in ADMIN_PASSWORD' : `password ${password} (shown only now)`;
  return `Admin of the app and the dashboard: ${email}, ${secret}`;
}

function withEmail(app: core.App, collection: string, email: string): core.Record | undefined {
  return Array.from(app.findAllRecords(collection, $dbx.exp('email = {:email} COLLATE NOCASE', { email })))[0];
}

/** Makes `email` an admin and a superuser, with a new password that signs their other devices out. */
export function makeAdmin(app: core.App, email: string, chosen: string): Answers['admin'] {
  const password = chosen || randomPassword();
  const existed = withEmail(app, 'users', email) !== undefined;
  app.runInTransaction((tx) => {
    const member =
      memberOf({ auth: withEmail(tx, 'users', email) }) ?? newRecord(tx, 'users', { email, name: 'Admin' });
    member.set('role', 'admin');
    member.setVerified(true);
    const superuser = withEmail(tx, '_superusers', email) ?? newSuperuser(tx, { email });
    for (const account of [member, superuser]) {
      account.setPassword(password);
      tx.save(account);
    }
    const what = existed ? `Set a new password for ${email}, as` : `Added ${email} as`;
    audit(tx, { by: 'The server’s command line' }, ['role', `${what} admin and superuser`, member.id]);
  });
  for (const collection of ['users', '_superusers']) forgetCounts(app, guessedAccount(collection, email));
  return { existed, password };
}
