import { DAY } from '@/domain/core/calendar';
import { formatBytes } from '@/domain/core/limits';
import { isOfficer } from '@/domain/core/permissions';
import { memberOf, rightsOf } from '../access/rights';
import { present } from '../support/records';
import { selectText } from '../support/sql';
import { limitsAreOn, refuse } from '../support/throttle';
import { findReceipt } from '../writes/receipts';

/** Room for about 35,000 replies or 10,000 orders, and then for 170 replies or 50 orders more each day. */
const AT_FIRST = 4 * 1024 * 1024;
const EACH_DAY = 20 * 1024;

/**
 * Receipts are what makes writes idempotent, so none is ever dropped. Instead, this limits how fast an account's
 * receipts may grow. A write over the quota gets a 429, and waits on the phone.
 */
export function enforceReceiptQuota(e: core.RequestEvent): void {
  const member = memberOf(e);
  // A treasurer or a door writes by the thousand, and only the committee makes officers.
  if (!member || !limitsAreOn() || isOfficer(rightsOf(member))) return;
  const sql = 'SELECT COALESCE(MAX(bytes), 0) FROM _jamaa_receipt_totals WHERE owner = {:owner}';
  const used = Number(selectText(e.app, sql, { owner: member.id }));
  const days = Math.max(0, (Date.now() - member.getDateTime('created').unix() * 1000) / DAY);
  const over = used - AT_FIRST - days * EACH_DAY;
  if (over <= 0 || findReceipt(e.app, member.id, present(e.request).pathValue('id'))) return;
  const limit = `${formatBytes(AT_FIRST)}, and ${formatBytes(EACH_DAY)} more each day`;
  refuse(e.response, `This account has used its room for changes: ${limit}.`, (over / EACH_DAY) * DAY);
}
