import { type Cash, OPEN_STATUSES } from '@/domain/shop/order';
import { requirePermission } from '../core/access/rights';
import { present } from '../core/support/records';
import { select } from '../core/support/sql';
import { visibleOrders } from './visible';

export function countCash(e: core.RequestEvent): void {
  requirePermission(e, 'orders.manage');
  const sum = (statuses: string[]): string =>
    `(SELECT COALESCE(SUM(total + fee), 0) FROM ${visibleOrders(e, statuses)})`;
  const sql = `SELECT ${sum(OPEN_STATUSES)} AS due, ${sum(['Delivered'])} AS collected,
    (SELECT COALESCE(MAX(created), '') FROM orders) AS latest`;
  const { due, collected, latest } = present(select(e.app, { due: 0, collected: 0, latest: '' }, sql)[0]);
  e.json(200, { due, collected, latest } satisfies Cash);
}
