import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { RECEIPT } from '@/domain/money/claim';
import { formatReceiptNumber } from '@/domain/money/entry';
import { both, ofMember, optedInTo, queuePush } from '../core/push/queue';
import { findRecord, newRecord, type Row, setValues } from '../core/support/records';
import { entryOf } from './state';

/** Makes, or voids, the member's copy of an entry that names them. */
export function refreshReceipt(app: core.App, row: Row<'bookEntries'>): void {
  const entry = entryOf(row);
  const { id, userId, number } = entry;
  if (!userId || !number) return;
  const reversed = entry.reversedBy !== '';
  const held = findRecord(app, 'bookReceipts', id);
  const wasReversed = held?.getBool('reversed');
  const receipt = held ?? newRecord(app, 'bookReceipts', { id, userId });
  setValues(receipt, { ...readFields(RECEIPT, entry), reversed });
  app.save(receipt);
  // Of a recovered one, they were told before the restore.
  if (held ? wasReversed === reversed : entry.recovered) return;
  const name = `Receipt ${formatReceiptNumber(number)}`;
  queuePush(app, both(optedInTo('orders'), ofMember(userId)), {
    title: reversed ? `${name} was cancelled` : name,
    body: reversed ? 'The treasurer reversed this entry.' : `${formatMoney(entry.amount)} received. Thank you.`,
    path: `/give/receipts/${id}`,
    tag: `receipt ${id}`,
  });
}
