import { readFields } from '@/domain/core/fields';
import type { Cash } from '@/domain/shop/order';
import { may, requirePermission } from '../core/access/rights';
import { present } from '../core/support/records';
import { select } from '../core/support/sql';

const STANDS = "status IN ('Pending', 'Shipped', 'Delivered')";
const OWED = `IIF(${STANDS}, MAX(0, total + fee - paid), 0)`;
const COLLECTED = `IIF(${STANDS}, paidInCash, 0)`;
const sum = (what: string): string => `COALESCE(SUM(${what}), 0)`;

/** Every officer gets the same totals, since they all count one cash box. */
export function cashOf(e: core.RequestEvent): Cash {
  const ownerless = (what: string): string =>
    may(e, 'orders.oversee') ? '0' : `(SELECT ${sum(what)} FROM orders WHERE userId = '')`;
  const toRefund = `MAX(0, paid - IIF(${STANDS}, total + fee, 0))`;
  const sql = `SELECT ${sum(OWED)} AS due, ${sum(COLLECTED)} AS collected,
    ${sum(`IIF(${STANDS}, paid - paidInCash, 0)`)} AS byMobileMoney, ${sum(toRefund)} AS refundsDue,
    ${ownerless(`${OWED} + ${COLLECTED}`)} AS unlisted, ${ownerless(toRefund)} AS unlistedRefunds,
    COALESCE(MAX(created), '') AS latest FROM orders`;
  const example = {
    due: 0,
    collected: 0,
    byMobileMoney: 0,
    refundsDue: 0,
    unlisted: 0,
    unlistedRefunds: 0,
    latest: '',
  };
  const row = present(select(e.app, example, sql)[0]);
  return readFields(example, row);
}

export function countCash(e: core.RequestEvent): void {
  requirePermission(e, 'orders.manage');
  e.json(200, cashOf(e));
}
