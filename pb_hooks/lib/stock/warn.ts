import { describeCount, LOW } from '@/domain/stock/counts';
import { queuePush, withPermission } from '../core/push/queue';
import type { Row } from '../core/support/records';
import { selectText } from '../core/support/sql';

/**
 * Tells the shopkeepers that a size is low, or below zero: each once, until its next delivery or recount. Returns the
 * warning that it gave, for the movement to remember.
 */
export function warnIfLow(app: core.App, product: Row<'products'>, size: string, left: number): string {
  const warning = left < 0 ? 'below zero' : left <= LOW && !product.getString('closesOn') ? 'low' : '';
  if (!warning) return '';
  const sql = `SELECT COALESCE((SELECT warned FROM stockMoves WHERE product = {:product} AND size = {:size}
    AND (warned != '' OR byHand) ORDER BY rowid DESC LIMIT 1), '')`;
  if ([warning, 'below zero'].includes(selectText(app, sql, { product: product.id, size }))) return '';
  queuePush(app, withPermission('products.manage'), {
    title: `${product.getString('name')} (${size}): ${describeCount(left)}`,
    body: left < 0 ? 'More were sold than were counted. Count them again.' : 'This size is running low.',
    path: `/admin/stock/${product.id}`,
    tag: `stock ${product.id} ${size}`,
  });
  return warning;
}
