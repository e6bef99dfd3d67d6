// How the door, the shop and the stall put money into the book. Cash is booked at once. Mobile money is only expected:
// its entry is the treasurer's message, so booking it here too would count it twice.
import type { Day } from '@/domain/core/calendar';
import type { Claimed } from '@/domain/money/claim';
import { type BookEntry, ENTRY, reversalOf } from '@/domain/money/entry';
import { ACCOUNTS, bookBeganOn, FUNDS } from '@/domain/money/setup';
import { firstOpenDay } from '@/domain/money/totals';
import { findAll, findRecord, newRecord, valuesOf } from '../core/support/records';
import { addEntry } from './add-entry';
import { saveClaim } from './claim-state';
import { askToConfirm, fillBlanks } from './enter';
import { entryIdFor, refundIdOf } from './entry-ids';
import { withCurrentPayer } from './payer';
import { entryOf, stateOfBook } from './state';

/** The first day that can take an entry of `day`, or of today. */
export function openDay(app: core.App, day?: Day): Day {
  const { today, closedThrough } = stateOfBook(app);
  return firstOpenDay(day && day < today ? day : today, closedThrough);
}

function isBeforeTheBook(app: core.App, day: Day): boolean {
  const began = bookBeganOn(findAll(app, 'bookFunds', {}).map((one) => valuesOf(one, { since: '' })));
  return !began || day < began;
}

type Cash = Pick<BookEntry, 'id' | 'source' | 'amount' | 'day' | 'purpose' | 'enteredBy'> &
  Partial<Pick<BookEntry, 'fund' | 'userId'>>;

/**
 * Books cash once for each `id`, and returns whether the book has it. Cash from before the book began is left out, since
 * the opening balance holds it. Pass `wasBooked` after a restore, which may have lost that balance for the moment.
 */
export function takeCash(app: core.App, cash: Cash, wasBooked = false): boolean {
  const fund = findRecord(app, 'bookFunds', cash.fund ?? '')?.id ?? FUNDS.general;
  const entry = withCurrentPayer(app, { ...ENTRY, ...cash, fund, account: ACCOUNTS.cash, day: openDay(app, cash.day) });
  const held = findRecord(app, 'bookEntries', cash.id);
  if (held) {
    fillBlanks(app, held, entry);
    return true;
  }
  if (cash.amount <= 0 || (!wasBooked && isBeforeTheBook(app, cash.day))) return false;
  addEntry(app, entry);
  return true;
}

/** A refund in cash that has no entry to reverse. It is booked once for each `id`, and left out as `takeCash` would be. */
export function payOutCash(app: core.App, cash: Cash, wasBooked = false): void {
  if (findRecord(app, 'bookEntries', cash.id) || (!wasBooked && isBeforeTheBook(app, cash.day))) return;
  const expense = { type: 'out', account: ACCOUNTS.cash, fund: FUNDS.general, party: 'The buyer' } as const;
  askToConfirm(app, addEntry(app, { ...ENTRY, ...cash, ...expense, day: openDay(app, cash.day) }));
}

/** The entries that stand for `source`, or those of one payer. */
export function paymentsFor(app: core.App, source: string, userId?: string): BookEntry[] {
  return findAll(app, 'bookEntries', { source, reversedBy: '', ...(userId !== undefined && { userId }) }).map(entryOf);
}

interface Refund {
  /** It names nobody: the entry may outlive its payer. */
  reason: string;
  enteredBy: string;
  /** The account that it leaves, if that may not be the one that it was paid into. */
  from?: string;
  /** From `entryIdFor`, and the same for payments that go back together: the operator sends one message for them. */
  batch?: string;
}

/** Reverses an entry, unless the book lacks it or has reversed it. */
export function refund(app: core.App, id: string, { reason, enteredBy, from, batch }: Refund): void {
  const row = findRecord(app, 'bookEntries', id);
  if (!row || row.getString('reversedBy')) return;
  const paid = entryOf(row);
  const [day, reversal] = [openDay(app), refundIdOf(id)];
  // Not the payment's message: a refund has its own, which the paste screen adds to these entries.
  const about = { message: batch ?? reversal, enteredBy };
  addEntry(app, { ...reversalOf(paid, { id: reversal, reason }, day), ...about });
  const account = from ?? paid.account;
  if (account === paid.account) return;
  const move = { type: 'transfer', account, toAccount: paid.account, amount: paid.amount } as const;
  addEntry(app, { ...ENTRY, ...move, ...about, id: entryIdFor('cash refund', id), day, purpose: reason });
}

/** A claim with no member, for the treasurer to match to its message. */
export function expectPayment(app: core.App, expected: Partial<Claimed> & { id: string; purpose: string }): void {
  if (findRecord(app, 'bookClaims', expected.id)) return;
  saveClaim(app, newRecord(app, 'bookClaims', { fund: FUNDS.general, ...expected, name: expected.purpose }));
}

/** Dismisses a claim, as soon as no entry answers it. */
export function dropExpected(app: core.App, id: string, reason: string): void {
  const claim = findRecord(app, 'bookClaims', id);
  if (!claim) return;
  claim.set('reason', reason);
  saveClaim(app, claim);
}
