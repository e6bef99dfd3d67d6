import { readFields } from '@/domain/core/fields';
import { formatMoney } from '@/domain/core/money';
import { RECEIPT } from '@/domain/money/claim';
import type { BookEntry } from '@/domain/money/entry';
import { formatReceiptNumber } from '@/domain/money/entry';
import { both, ofMember, optedInTo, queuePush } from '../core/push/queue';
import { findRecord, newRecord, type Row, setValues } from '../core/support/records';
import { describeSource } from './sellers';
import { entryOf } from './state';

/** Not the entry's own purpose, which can be the treasurer's note. */
function soldAs(app: core.App, { source, claim, userId }: BookEntry): string {
  const payer = source && findRecord(app, 'users', userId);
  if (!payer) return '';
  return describeSource(app, source, payer) ?? findRecord(app, 'bookClaims', claim)?.getString('purpose') ?? '';
}

/** Makes, or voids, the member's copy of an entry that names them. */
export function refreshReceipt(app: core.App, row: Row<'bookEntries'>): void {
  const entry = entryOf(row);
  const { id, userId, number } = entry;
  if (!userId || !number) return;
  const reversed = entry.reversedBy !== '';
  const held = findRecord(app, 'bookReceipts', id);
  const wasReversed = held?.getBool('reversed');
  const receipt = held ?? newRecord(app, 'bookReceipts', { id, userId });
  const purpose = receipt.getString('purpose') || soldAs(app, entry);
  setValues(receipt, { ...readFields(RECEIPT, entry), purpose, reversed });
  app.save(receipt);
  // No push for a recovered entry: the member got one before the restore.
  if (held ? wasReversed === reversed : entry.recovered) return;
  const name = `Receipt ${formatReceiptNumber(number)}`;
  const undone = purpose ? `${purpose}: the payment was refunded or reversed.` : 'The treasurer reversed this entry.';
  queuePush(app, both(optedInTo('orders'), ofMember(userId)), {
    title: reversed ? `${name} was cancelled` : name,
    body: reversed ? undone : `${formatMoney(entry.amount)} received. Thank you.`,
    path: `/give/receipts/${id}`,
    tag: `receipt ${id}`,
  });
}
