// What the book does when a member is deleted or merged, and the register as the treasurer's phone keeps it.
import { requirePermission } from '../core/access/rights';
import { findRecord, present } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { select, selectText } from '../core/support/sql';
import { logChange } from '../core/sync/change-log';
import { signal } from '../core/sync/signals';
import { NAMELESS } from './payer';

/** Changes the matching entries in SQL, since an officer can have thousands, and sends phones the new rows. */
function rewrite(app: core.App, set: string, where: string, params: Record<string, string>): void {
  const changed = select(app, { id: '' }, `UPDATE bookEntries SET ${set} WHERE ${where} RETURNING id`, params);
  const audiences = new Set(changed.flatMap(({ id }) => logChange(app, 'bookEntries', id)));
  for (const audience of audiences) signal(app, audience);
}

/**
 * Takes the payer's name, number and words from the entries that match `where`, from those that they correct, and from
 * the reversals of both. One that gave a receipt to someone other than `member` stays theirs, under their own name.
 */
function removeName(app: core.App, where: string, params: { member: string } & Record<string, string>): void {
  const family = `WITH RECURSIVE chain (id, replaces) AS (
      SELECT id, replaces FROM bookEntries WHERE ${where}
      UNION SELECT wrong.id, wrong.replaces FROM chain JOIN bookEntries AS wrong ON wrong.id = chain.replaces
    ) SELECT id FROM chain`;
  // An expense keeps its purpose. Elsewhere that is the payer's own words, or a reason that may name them.
  const nameless = `phone = '', purpose = IIF(type = 'out' AND reverses = '', purpose, ''),
    party = COALESCE((SELECT name FROM users WHERE users.id = bookEntries.userId AND users.id != {:member}), {:party}),
    userId = IIF(userId = {:member}, '', userId), claim = IIF(userId IN ({:member}, ''), '', claim)`;
  const matching = `id IN (${family}) OR (reverses != '' AND reverses IN (${family}))`;
  rewrite(app, nameless, matching, { ...params, party: NAMELESS.party });
}

/** For an entry that was corrected to be the payment of a member who had been deleted by then. */
export const forgetCorrected = (app: core.App, id: string): void => removeName(app, 'id = {:id}', { id, member: '' });

/**
 * The amounts stay. The name goes from what they paid, from what was paid to or from their number if nobody else on the
 * register has it, and from what they entered or confirmed as an officer.
 */
export function forgetPayer(app: core.App, member: string): string[] {
  const phone = present(findRecord(app, 'users', member)).getString('phone');
  const params = { member, phone };
  const named = `SELECT EXISTS (SELECT 1 FROM bookEntries WHERE userId = {:member} OR enteredBy = {:member}
    OR confirmedBy = {:member} OR (phone = {:phone} AND {:phone} != ''))`;
  if (selectText(app, named, params) !== '1') return [];

  const theirs = `userId = {:member} OR (phone = {:phone} AND {:phone} != ''
    AND NOT EXISTS (SELECT 1 FROM users WHERE phone = {:phone} AND id != {:member}))`;
  removeName(app, theirs, params);
  for (const officer of ['enteredBy', 'confirmedBy'])
    rewrite(app, `${officer}Name = ''`, `${officer} = {:member}`, params);
  return [];
}

export function mergePayers(app: core.App, kept: string, removed: string): void {
  for (const officer of ['enteredBy', 'confirmedBy'])
    rewrite(app, `${officer} = {:kept}`, `${officer} = {:removed}`, { kept, removed });
}

/** As `[id, name, phone]`, by name. They are left out if `version` is that of the phone's copy. */
export function listPayers(e: core.RequestEvent): void {
  requirePermission(e, 'money.manage');
  const people = selectText(
    e.app,
    'SELECT json_group_array(json_array(id, name, phone) ORDER BY name COLLATE NOCASE) FROM users',
  );
  const version = $security.md5(people);
  const isHeld = urlOf(e).query().get('version') === version;
  e.response.header().set('Cache-Control', 'no-store');
  e.response.header().set('Content-Type', 'application/json');
  e.string(200, `{"version":"${version}"${isHeld ? '' : `,"people":${people}`}}`);
}
