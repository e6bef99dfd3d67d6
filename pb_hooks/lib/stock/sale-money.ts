import { ACCOUNTS } from '@/domain/money/setup';
import { sourceOf } from '@/domain/money/source';
import { describeLine } from '@/domain/shop/basket';
import { SALE } from '@/domain/stock/records';
import { countAll, findAll, findRecord, type Row, setValues, valuesOf } from '../core/support/records';
import { saveEntry } from '../money/add-entry';
import { entryIdFor, refundIdOf } from '../money/entry-ids';
import { dropExpected, expectPayment, paymentsFor, payOutCash, refund, takeCash } from '../money/till';

type Sale = Row<'stallSales'>;

/** Whether the book has the sale's cash, and whether it has its refund as an expense. */
interface Booking {
  booked: boolean;
  paidOut: boolean;
}

const REFUND = 'Refund at the stall';
const sourceOfSale = ({ id }: Sale): string => sourceOf('stallSales', id);

/**
 * Takes an undone or refunded sale out of the book. Mobile money that was refunded did arrive, so its claim waits for the
 * message, and is reversed then.
 */
function unbook(app: core.App, sale: Sale): void {
  const { state, undoneBy } = valuesOf(sale, SALE);
  if (state === 'sold') return;
  const source = sourceOfSale(sale);
  const reason = state === 'refunded' ? REFUND : 'A sale at the stall was undone';
  const payments = paymentsFor(app, source);
  if (payments.some(({ type }) => type === 'out')) return;
  for (const { id, account } of payments) {
    if (state === 'refunded' || account === ACCOUNTS.cash)
      refund(app, id, { reason, enteredBy: undoneBy, from: ACCOUNTS.cash });
    else release(app, id);
  }
  // After a restore the entry can be back, and reversed, before it names its claim.
  const isRefunded = findAll(app, 'bookEntries', { source }).some(
    (entry) => entry.getString('reversedBy') === refundIdOf(entry.id),
  );
  if (state === 'undone' || isRefunded) dropExpected(app, sale.id, reason);
}

/** A message that was matched to a mistaken sale is still money. It stays, and can answer the sale that puts it right. */
function release(app: core.App, id: string): void {
  const entry = findRecord(app, 'bookEntries', id);
  if (!entry) return;
  setValues(entry, { claim: '', source: '' });
  saveEntry(app, entry);
}

/**
 * A refund leaves the cash box even if the book has no payment to reverse: the opening balance holds the sale, or the
 * treasurer booked its money as something else. Returns whether the book has the refund as an expense.
 */
function payOut(app: core.App, sale: Sale, wasPaidOut = false): boolean {
  const { state, total: amount, undoneOn: day, undoneBy: enteredBy } = valuesOf(sale, SALE);
  if (state !== 'refunded') return false;
  const [id, source] = [entryIdFor('stall refund', sale.id), sourceOfSale(sale)];
  // An entry that stands is about to be reversed. One that was reversed, and not corrected, has left the book already.
  const isCovered = findAll(app, 'bookEntries', { source }).some(
    (entry) => !entry.getString('reversedBy') || countAll(app, 'bookEntries', { replaces: entry.id }) === 0,
  );
  if (!isCovered) payOutCash(app, { id, source, amount, day, enteredBy, purpose: REFUND }, wasPaidOut);
  return findRecord(app, 'bookEntries', id) !== null;
}

/**
 * Brings the book into line with a sale, however often it is called. `settled` is what was decided before: cash that was
 * left out then is in the opening balance, even if the book began later that same day.
 */
export function bookSale(app: core.App, sale: Sale, settled: Partial<Booking>): Booking {
  const { method, total: amount, day, at, seller, lines } = valuesOf(sale, SALE);
  const named = lines.slice(0, 2).map(describeLine).join(', ');
  const purpose = `Stall: ${named}${lines.length > 2 ? ` and ${lines.length - 2} more` : ''}`;
  const about = { source: sourceOfSale(sale), amount, purpose };
  if (method === 'mobile') {
    expectPayment(app, { ...about, id: sale.id, paidAt: at });
    // After a restore, its message can be booked first.
    for (const entry of findAll(app, 'bookEntries', { claim: sale.id, source: '', reversedBy: '' }))
      saveEntry(app, entry);
    unbook(app, sale);
    followClaim(app, sale);
    return { booked: false, paidOut: false };
  }

  const id = entryIdFor('stall', sale.id);
  const isLeftOut = settled.booked === false && !findRecord(app, 'bookEntries', id);
  const booked = !isLeftOut && takeCash(app, { ...about, id, day, enteredBy: seller }, settled.booked);
  unbook(app, sale);
  return { booked, paidOut: settled.paidOut !== false && payOut(app, sale, settled.paidOut) };
}

export function followPayment(app: core.App, { id }: { id: string }): void {
  const sale = findRecord(app, 'stallSales', id);
  if (sale?.getString('method') === 'mobile') unbook(app, sale);
}

/** Once a sale's claim is dismissed, no message will come for its refund to reverse. */
export function followClaim(app: core.App, { id }: { id: string }): void {
  const sale = findRecord(app, 'stallSales', id);
  if (sale && findRecord(app, 'bookClaims', id)?.getString('state') === 'dismissed') payOut(app, sale);
}
