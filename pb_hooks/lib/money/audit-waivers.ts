import { audit } from '../core/audit/write';
import { findRecord, recordOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

/** For a request that adds or deletes one. Waivers are `confidential`, so the shared hooks leave them out. */
export function auditWaiver(e: core.RecordRequestEvent): void {
  const waiver = recordOf(e, 'duesWaivers');
  const did = waiver.isNew() ? 'Waived a member’s dues' : 'Took back a waiver of dues';
  inTransaction(e, (tx) => {
    e.next();
    const semester = findRecord(tx, 'duesSemesters', waiver.getString('semester'))?.getString('name');
    audit(tx, e, ['payer', `${did} for “${semester}”`, waiver.getString('userId')]);
  });
}
