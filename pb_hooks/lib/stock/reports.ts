import { MOVES_A_PAGE } from '@/domain/stock/reports';
import { requirePermission } from '../core/access/rights';
import { countAll, present } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { select } from '../core/support/sql';

/** A product's movements, the last to arrive first, so that each count follows from the one below it. */
export function listMoves(e: core.RequestEvent): void {
  requirePermission(e, 'products.manage');
  const product = present(e.request).pathValue('id');
  const total = countAll(e.app, 'stockMoves', { product });
  const pages = Math.max(1, Math.ceil(total / MOVES_A_PAGE));
  const page = Math.min(pages, Math.max(1, Number.parseInt(urlOf(e).query().get('page'), 10) || 1));
  const sql = `SELECT move.id, product, size, type, quantity, change, "left", at, cause, note, COALESCE(users.name, '') AS "by"
    FROM stockMoves AS move LEFT JOIN users ON users.id = move."by" WHERE product = {:product}
    ORDER BY move.rowid DESC LIMIT ${MOVES_A_PAGE} OFFSET {:skipped}`;
  const texts = { id: '', product: '', size: '', type: '', at: '', cause: '', note: '', by: '' };
  const example = { ...texts, quantity: 0, change: 0, left: 0 };
  const items = select(e.app, example, sql, { product, skipped: (page - 1) * MOVES_A_PAGE });
  e.json(200, { items, page, pages, total });
}

export function tallySizes(e: core.RequestEvent): void {
  requirePermission(e, 'products.manage');
  const sql = `SELECT line ->> 'size' AS size, SUM(IIF(state IN ('Pending', 'Shipped'), line ->> 'quantity', 0)) AS open,
      SUM(IIF(state = 'Delivered', line ->> 'quantity', 0)) AS delivered, SUM(IIF(state = 'sold', line ->> 'quantity', 0)) AS stall
    FROM (
      SELECT status AS state, value AS line FROM orders, json_each(cartItems)
        WHERE status IN ('Pending', 'Shipped', 'Delivered') AND instr(cartItems, {:product})
      UNION ALL SELECT state, value FROM stallSales, json_each(lines) WHERE state = 'sold' AND instr(lines, {:product})
    ) WHERE line ->> 'productId' = {:product} GROUP BY size COLLATE NOCASE`;
  const product = present(e.request).pathValue('id');
  e.json(200, { sizes: select(e.app, { size: '', open: 0, delivered: 0, stall: 0 }, sql, { product }) });
}
