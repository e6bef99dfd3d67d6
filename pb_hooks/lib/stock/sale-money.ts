import { sourceOf } from '@/domain/money/source';
import { describeLine } from '@/domain/shop/basket';
import { SALE } from '@/domain/stock/records';
import { findAll, findRecord, type Row, valuesOf } from '../core/support/records';
import { saveEntry } from '../money/add-entry';
import { dropExpected, entryIdFor, expectPayment, paymentsFor, refund, takeCash } from '../money/till';

/**
 * Takes an undone or refunded sale out of the book. Mobile money that was refunded did arrive, so its claim waits for the
 * message, and is reversed then. A message that was matched to a mistaken sale is still money, and stays.
 */
function unbook(app: core.App, sale: Row<'stallSales'>): void {
  const { state, method } = valuesOf(sale, SALE);
  if (state === 'sold') return;
  const source = sourceOf('stallSales', sale.id);
  const reason = state === 'refunded' ? 'Refund at the stall' : 'A sale at the stall was undone';
  if (state === 'refunded' || method === 'cash') {
    for (const { id } of paymentsFor(app, source))
      refund(app, id, { reason, enteredBy: sale.getString('undoneBy'), inCash: true });
  }
  // After a restore the entry can be back, and reversed, before it names its claim.
  const isRefunded = findAll(app, 'bookEntries', { source }).some(
    (entry) => entry.getString('reversedBy') === entryIdFor('refund', entry.id),
  );
  if (state === 'undone' || isRefunded) dropExpected(app, sale.id, reason);
}

/** Brings the book into line with a sale, however often it is called. Returns whether the book has its cash. */
export function bookSale(app: core.App, sale: Row<'stallSales'>, wasBooked: boolean): boolean {
  const { method, total: amount, day, at, seller, lines } = valuesOf(sale, SALE);
  const named = lines.slice(0, 2).map(describeLine).join(', ');
  const purpose = `Stall: ${named}${lines.length > 2 ? ` and ${lines.length - 2} more` : ''}`;
  const about = { source: sourceOf('stallSales', sale.id), amount, purpose };
  const booked =
    method === 'cash' &&
    takeCash(app, { ...about, id: entryIdFor('stall', sale.id), day, enteredBy: seller }, wasBooked);
  if (method === 'mobile') {
    expectPayment(app, { ...about, id: sale.id, paidAt: at });
    // After a restore, its message can be booked first.
    for (const entry of findAll(app, 'bookEntries', { claim: sale.id, source: '', reversedBy: '' }))
      saveEntry(app, entry);
  }
  unbook(app, sale);
  return booked;
}

export function followPayment(app: core.App, { id }: { id: string }): void {
  const sale = findRecord(app, 'stallSales', id);
  if (sale?.getString('method') === 'mobile') unbook(app, sale);
}
