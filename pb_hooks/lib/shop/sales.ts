/** SQL for the orders and the stall's sales that stand, from `{:from}` until `{:until}`, deleted members' included. */
export const SALES_BETWEEN = `SELECT
  (SELECT COALESCE(SUM(total + fee), 0) FROM orders
    WHERE status IN ('Pending', 'Shipped', 'Delivered') AND created >= {:from} AND created < {:until})
  + (SELECT COALESCE(SUM(total), 0) FROM stallSales
    WHERE state = 'sold' AND at >= replace({:from}, ' ', 'T') AND at < replace({:until}, ' ', 'T')) AS value`;
