import { type Cash, OPEN_STATUSES } from '@/domain/shop/order';
import { may, requirePermission } from '../core/access/rights';
import { present } from '../core/support/records';
import { select } from '../core/support/sql';
import { sumOfOrders } from './sales';

/** Every officer gets the same totals, since they all count one cash box. */
export function countCash(e: core.RequestEvent): void {
  requirePermission(e, 'orders.manage');
  const hidden = may(e, 'orders.oversee') ? '0' : `${sumOfOrders([...OPEN_STATUSES, 'Delivered'])} AND userId = ''`;
  const sql = `SELECT (${sumOfOrders(OPEN_STATUSES)}) AS due, (${sumOfOrders(['Delivered'])}) AS collected,
    (${hidden}) AS unlisted, (SELECT COALESCE(MAX(created), '') FROM orders) AS latest`;
  const { due, collected, unlisted, latest } = present(
    select(e.app, { due: 0, collected: 0, unlisted: 0, latest: '' }, sql)[0],
  );
  e.json(200, { due, collected, unlisted, latest } satisfies Cash);
}
