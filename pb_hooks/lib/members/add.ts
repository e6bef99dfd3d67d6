import * as v from 'valibot';
import { tidyEmail } from '@/domain/account/person';
import { formatNumber } from '@/domain/core/checks';
import { optionalFlag, optionalText } from '@/domain/core/schemas';
import { checkMember, IMPORT_BATCH, type MemberDetails, MOST_EMAILS_ASKED } from '@/domain/members/members';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { countQueuedMail, laneIsClear, sendQueuedMailSoon } from '../core/mail/queue';
import { findAll, newRecord, type Row, rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { readServices } from '../core/support/settings';
import { inTransaction, select } from '../core/support/sql';
import { invite } from './invite';

/** So that a class's invitations do not look like spam. */
const BETWEEN_INVITATIONS = 3000;

const memberDetails = v.object({ name: optionalText, email: optionalText, phone: optionalText });

export const TAKEN = 'A member has this email already.';

export function knownEmails(app: core.App, emails: string[]): string[] {
  const sql = `SELECT value FROM json_each({:emails})
    WHERE EXISTS (SELECT 1 FROM users WHERE email = value COLLATE NOCASE AND email != '')`;
  return select(app, { value: '' }, sql, { emails: JSON.stringify(emails) }).map(({ value }) => value);
}

let sharedPassword: unknown;

function createMember(app: core.App, details: MemberDetails): Row<'users'> {
  const member = newRecord(app, 'users', details);
  // The hash of a password that nobody knows. Making one for each member would take a minute for every thousand.
  if (sharedPassword) member.setRaw('password', sharedPassword);
  else member.setRandomPassword();
  sharedPassword = member.getRaw('password');
  member.refreshTokenKey();
  app.save(member);
  return member;
}

export function addMember(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const { values, problems } = checkMember(readBody(e, memberDetails));
  rejectProblems(problems);
  let id = '';
  let mailed = false;
  inTransaction(e, (tx) => {
    // An unused account with the same details means that this is a retry, after the first answer was lost.
    const [twin] = findAll(tx, 'users', { ...values, firstSignIn: '' });
    id = twin?.id ?? '';
    mailed = laneIsClear(tx, 'invitation');
    if (twin) return;
    if (knownEmails(tx, [values.email]).length > 0) rejectProblems({ email: TAKEN });
    const member = createMember(tx, values);
    mailed = invite(tx, values.email, values.name) && laneIsClear(tx, 'invitation');
    audit(tx, e, ['member', `Added the member “${values.name}”`, member.id]);
    id = member.id;
  });
  sendQueuedMailSoon(e.app);
  e.json(200, { id, mailed });
}

export function findKnown(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const wanted = `Send "emails", a list of at most ${formatNumber(MOST_EMAILS_ASKED)} addresses.`;
  const list = v.pipe(v.array(v.string(wanted), wanted), v.maxLength(MOST_EMAILS_ASKED, wanted));
  const { emails } = readBody(e, v.object({ emails: list }, wanted), 1024 * 1024);
  e.json(200, { known: knownEmails(e.app, emails.map(tidyEmail)) });
}

/** A known email is left as it is, so sending a batch again adds nobody and invites nobody twice. */
export function importMembers(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const wanted = `Send "members", a list of 1 to ${IMPORT_BATCH}.`;
  const list = v.pipe(v.array(memberDetails, wanted), v.minLength(1, wanted), v.maxLength(IMPORT_BATCH, wanted));
  const body = readBody(e, v.object({ members: list, invite: optionalFlag }, wanted), 256 * 1024);
  const rows = body.members.map((row, index) => {
    const { values, problems } = checkMember(row);
    const [problem] = Object.values(problems);
    if (problem) throw new BadRequestError(`Member ${index + 1}: ${problem}`);
    return values;
  });

  const inviting = body.invite && readServices(e.app).mail;
  let added = 0;
  let mailed = false;
  inTransaction(e, (tx) => {
    const known = new Set(
      knownEmails(
        tx,
        rows.map(({ email }) => email),
      ),
    );
    const firstFree = Date.now() + countQueuedMail(tx, 'invitation') * BETWEEN_INVITATIONS;
    for (const row of rows) {
      if (known.has(row.email)) continue;
      known.add(row.email);
      createMember(tx, row);
      if (inviting) invite(tx, row.email, row.name, firstFree + added * BETWEEN_INVITATIONS);
      added++;
    }
    mailed = inviting && laneIsClear(tx, 'invitation');
    if (added > 0) audit(tx, e, ['member', `Imported ${added} ${added === 1 ? 'member' : 'members'}`]);
  });
  sendQueuedMailSoon(e.app);
  e.json(200, { added, known: rows.length - added, mailed });
}
