import { collectionsWith, declarationOf } from '@/domain/core/collections';
import { present } from '../support/records';
import { inTransaction } from '../support/sql';
import { audit, auditWithin } from './write';

/** Accounts have lines of their own. */
export const ABOUT_MEMBERS = collectionsWith('personal')
  .filter(({ name, unrecorded }) => name !== 'users' && !unrecorded)
  .map(({ name }) => name);

/** A group with no members, so only the dashboard reads what is kept to it. */
const SUPERUSERS = 'superusers';

const DID = { create: 'Added', update: 'Changed', delete: 'Deleted' };

/**
 * For an act on a member's record that no API rule offers, and so only a superuser can do. Officers learn that it
 * happened, but not to whom, since such records can be a circle's or private.
 */
export function auditDashboardAct(e: core.RecordRequestEvent, act: keyof typeof DID): void {
  const record = present(e.record);
  const { name } = record.collection();
  const { rules, personal, confidential } = present(declarationOf(name));
  // `auditDeletion` records the deletions that are not confidential.
  if (act in rules || (act === 'delete' && !confidential)) {
    e.next();
    return;
  }
  const owners = new Set([record.original(), record].map((version) => version.getString(present(personal).field)));
  const [topic, what] = [
    act === 'delete' ? 'deletion' : 'member',
    `${DID[act]} a record of ${name} in the dashboard`,
  ] as const;
  inTransaction(e, (tx) => {
    e.next();
    audit(tx, e, [topic, what]);
    for (const owner of Array.from(owners).filter(Boolean)) auditWithin(tx, SUPERUSERS, e, [topic, what, owner]);
  });
}
