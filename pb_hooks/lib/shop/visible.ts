import { may } from '../core/access/rights';

/** SQL to follow FROM: the orders that the caller may see. A deleted member's need a further permission. */
export function ordersWith(e: core.RequestEvent, statuses: string[]): string {
  return `orders WHERE status IN ('${statuses.join("', '")}')${may(e, 'orders.oversee') ? '' : " AND userId != ''"}`;
}
