import { type NewValues, newRecord, type Row } from '../core/support/records';
import { select } from '../core/support/sql';

export const TAKEN = 'A member has this email already.';

export function knownEmails(app: core.App, emails: string[]): string[] {
  const sql = `SELECT value FROM json_each({:emails})
    WHERE EXISTS (SELECT 1 FROM users WHERE email = value COLLATE NOCASE AND email != '')`;
  return select(app, { value: '' }, sql, { emails: JSON.stringify(emails) }).map(({ value }) => value);
}

let sharedPassword: unknown;

/** An entry that nobody can sign in to yet. */
export function createMember(app: core.App, values: NewValues<'users'>): Row<'users'> {
  const member = newRecord(app, 'users', values);
  // The hash of a password that nobody knows. Making one for each member would take a minute for every thousand.
  if (sharedPassword) member.setRaw('password', sharedPassword);
  else member.setRandomPassword();
  sharedPassword = member.getRaw('password');
  member.refreshTokenKey();
  app.save(member);
  return member;
}
