import { isAdminRequest } from '../core/support/requests';

/** SQL to follow FROM: the orders that the caller may see. A deleted member's are for admins alone. */
export function ordersWith(e: core.RequestEvent, statuses: string[]): string {
  return `orders WHERE status IN ('${statuses.join("', '")}')${isAdminRequest(e) ? '' : " AND userId != ''"}`;
}
