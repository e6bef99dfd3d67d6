import { may } from '../core/access/rights';

/** SQL to follow FROM: the orders with these statuses. A deleted member's are included only with `orders.oversee`. */
export function visibleOrders(e: core.RequestEvent, statuses: string[]): string {
  return `orders WHERE status IN ('${statuses.join("', '")}')${may(e, 'orders.oversee') ? '' : " AND userId != ''"}`;
}
