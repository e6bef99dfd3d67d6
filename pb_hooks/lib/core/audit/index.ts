import * as v from 'valibot';
import type { Download } from '@/domain/core/audit';
import { formatNumber } from '@/domain/core/checks';
import { collectionsWith, declarationOf } from '@/domain/core/collections';
import { gather } from '@/domain/core/registry';
import { groupOf } from '../access/groups';
import { requirePermission, requireStaff } from '../access/rights';
import { present } from '../support/records';
import { readBody } from '../support/requests';
import { inTransaction } from '../support/sql';
import { describeDeletion, describeEdit } from './describe';
import { nameMembers } from './name-members';
import { noteSubject } from './subjects';
import { audit, auditWithin } from './write';

export { ABOUT_MEMBERS, auditDashboardAct } from './dashboard';

export const EDITS_AUDITED = collectionsWith('audit')
  .filter(({ audit }) => audit?.edits)
  .map(({ name }) => name);

export function auditDeletion(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  // Members can delete their own system records, such as a link to Google. Those are not audited.
  if (record.collection().system && !e.hasSuperuserAuth()) {
    e.next();
    return;
  }
  const { name } = record.collection();
  const group = groupOf(e.app, record);
  const { personal, confidential } = declarationOf(name) ?? {};
  if (confidential) {
    e.next();
    return;
  }
  const line = describeDeletion(record, e.requestInfo().query);
  inTransaction(e, (tx) => {
    e.next();
    const entries = auditWithin(tx, group, e, line);
    if (!group) noteSubject(tx, record, entries);
    // Outsiders learn that something went, but not even that a member wrote to a lead.
    else if (!personal || e.hasSuperuserAuth())
      audit(tx, e, ['deletion', `Deleted something of a circle’s from the ${name}`]);
  });
}

export function auditEdit(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  const isAccount = record.collection().isAuth() && !record.isSuperuser();
  // Signing up and editing one's own profile change no rights.
  if (isAccount && !e.hasSuperuserAuth()) {
    e.next();
    return;
  }
  const before = record.original();
  const newPassword = isAccount && !record.isNew() && record.getString('password') !== '';
  inTransaction(e, (tx) => {
    e.next();
    const group = groupOf(tx, record);
    const entries = auditWithin(tx, group, e, ...describeEdit(before, record));
    if (!group) noteSubject(tx, record, entries);
    // What a circle does is its own to read, but taking something away from everyone else is not.
    else if (before.id && !groupOf(tx, before))
      audit(tx, e, ['news', `Moved one of the ${record.collection().name} into a circle`]);
    if (newPassword) audit(tx, e, ['link', `Set a new password for “${record.getString('name')}”`, record.id]);
  });
}

export function auditServerSettings(e: core.SettingsUpdateRequestEvent): void {
  const parts = Object.keys(e.requestInfo().body).join(', ').slice(0, 200);
  e.next();
  audit(e.app, e, ['settings', `Saved the server’s settings (${parts})`]);
}

export function nameListedMembers(e: core.RecordsListRequestEvent): void {
  nameMembers(e, Array.from(e.records, present));
  e.next();
}

/** An export is made on the officer's phone, which reports it here first and makes no file if this call fails. */
export function auditExport(e: core.RequestEvent): void {
  requireStaff(e);
  const permissions = gather('downloads');
  const known = Object.keys(permissions) as Download[];
  const wanted = `Send "what", one of ${known.join(', ')}, and the "count" of its rows.`;
  const rows = v.pipe(v.number(wanted), v.safeInteger(wanted), v.minValue(0, wanted));
  const { what, count } = readBody(e, v.object({ what: v.picklist(known, wanted), count: rows }, wanted));
  requirePermission(e, permissions[what]);
  audit(e.app, e, ['export', `Exported ${what}: ${formatNumber(count)} ${count === 1 ? 'row' : 'rows'}`]);
  e.noContent(204);
}
