import * as v from 'valibot';
import { HOUR } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { collectionsWith } from '@/domain/core/collections';
import { appointmentIn } from '@/domain/core/groups';
import { featureOf } from '@/domain/core/registry';
import { optionalText } from '@/domain/core/schemas';
import { DELETE_ALL_WORDS, isDeleteAll } from '@/domain/members/members';
import { groupsOf } from '../core/access/groups';
import { requirePermission } from '../core/access/rights';
import { describeDeletion } from '../core/audit/describe';
import { passOnPrivateEntries } from '../core/audit/private-entries';
import { audit } from '../core/audit/write';
import { removeMailFilesTo } from '../core/mail/folder';
import { dropMailTo } from '../core/mail/queue';
import { serverPartOf } from '../core/server-part';
import { takeBackup } from '../core/support/backups';
import { findByFilter, present, recordOf } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { isSigned, sign } from '../core/support/signatures';
import { inTransaction, selectText } from '../core/support/sql';
import { signal } from '../core/sync/signals';
import { memberInPath } from './guard';
import { keepLastAdmin } from './last-admin';

/** Members for each transaction: few enough that other writes, such as an order, never wait long. */
const BATCH = 25;

/** The server parts of the features that declare one of these `whenMemberGoes` actions. */
function partsWith(...actions: string[]) {
  const collections = collectionsWith('personal').filter(({ option }) => actions.includes(option.whenMemberGoes));
  const features = new Set(collections.map(({ name }) => present(featureOf('collections', name))));
  return Array.from(features, serverPartOf);
}

/**
 * Runs on every deletion of a member, by an officer, the dashboard or themselves. Their other records go by cascade.
 */
export function forgetMember(e: core.RecordEvent): void {
  const member = recordOf(e, 'users');
  inTransaction(e, (tx) => {
    keepLastAdmin(tx, member);
    const addresses = partsWith('anonymise').flatMap((part) => present(part.forgetMember)(tx, member.id));
    passOnPrivateEntries(tx, member.id, '');
    e.next();
    forgetMailTo(tx, [member.email(), ...addresses]);
  });
}

/** Call it last in its transaction, since no rollback brings a file back. */
function forgetMailTo(app: core.App, addresses: string[]): void {
  for (const address of new Set(addresses)) {
    dropMailTo(app, address);
    removeMailFilesTo(app, address);
  }
}

export function deleteMember(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  inTransaction(e, (tx) => {
    const member = memberInPath(e);
    if (appointmentIn(groupsOf(member)))
      throw new ForbiddenError('This member leads a circle. An admin must first remove them as its lead.');
    tx.delete(member);
    audit(tx, e, describeDeletion(member));
  });
  e.noContent(204);
}

/** Only members whom the backup holds: anyone who signs up after it is kept. */
const TO_DELETE = "role != 'admin' && created <= {:before}";

/** Counts everyone and subtracts those who are kept: SQLite does that far faster than it tests each row. */
function countToDelete(app: core.App, before: string): number {
  const sql = `SELECT (SELECT COUNT(*) FROM users)
    - (SELECT COUNT(*) FROM users WHERE role = 'admin')
    - (SELECT COUNT(*) FROM users WHERE role != 'admin' AND created > {:before})`;
  return Number(selectText(app, sql, { before }));
}

function begin(e: core.RequestEvent, typed: string): void {
  if (!isDeleteAll(typed)) throw new BadRequestError(`Type “${DELETE_ALL_WORDS}” to confirm.`);
  const before = new DateTime().string();
  let backup: string;
  try {
    backup = takeBackup(e.app, 'before-delete-all');
  } catch (error) {
    throw new ApiError(503, `Nobody was deleted, because the backup failed: ${(error as Error).message}`);
  }
  const left = countToDelete(e.app, before);
  audit(e.app, e, [
    'deletion',
    `Began to delete all members but the admins (${formatNumber(left)}), after the backup ${backup}`,
  ]);
  e.json(200, { before, ticket: sign(e.app, ['delete-all', present(e.auth).id, before]), backup, left });
}

/**
 * Deletes in batches, one for each request. The first request takes the backup, and returns a signed ticket that the
 * rest must send.
 */
export function deleteAll(e: core.RequestEvent): void {
  requirePermission(e, 'roles.assign');
  const step = v.object({ confirm: optionalText, before: optionalText, ticket: optionalText });
  const { confirm, before, ticket } = readBody(e, step);
  if (!ticket) {
    begin(e, confirm);
    return;
  }
  const isFresh = Date.now() - Date.parse(before.replace(' ', 'T')) < HOUR;
  if (!isSigned(e.app, ['delete-all', present(e.auth).id, before], ticket) || !isFresh) {
    throw new BadRequestError('This deletion has lapsed. Start it again.');
  }
  let left = 0;
  inTransaction(e, (tx) => {
    const batch = findByFilter(tx, 'users', { filter: TO_DELETE, limit: BATCH, params: { before } });
    if (batch.length === 0) return;
    const ids = batch.map(({ id }) => id);
    // Bulk SQL first, since hooks take milliseconds for each record. What it leaves is deleted with the member, below.
    const addresses = partsWith('delete', 'anonymise').flatMap((part) => part.forgetMembers?.(tx, ids) ?? []);
    signal(tx, 'officers');
    for (const member of batch) tx.delete(member);
    left = countToDelete(tx, before);
    if (left === 0) audit(tx, e, ['deletion', 'Deleted all members but the admins']);
    // `forgetMember` has already cleared the mail to each member's own address.
    const own = batch.map((member) => member.email());
    forgetMailTo(
      tx,
      addresses.filter((address) => !own.includes(address)),
    );
  });
  e.json(200, { left });
}
