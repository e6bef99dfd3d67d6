/** SQL for the total of the orders with these statuses, deleted members' included. More conditions can follow it. */
export function sumOfOrders(statuses: string[]): string {
  return `SELECT COALESCE(SUM(total + fee), 0) AS value FROM orders WHERE status IN ('${statuses.join("', '")}')`;
}
