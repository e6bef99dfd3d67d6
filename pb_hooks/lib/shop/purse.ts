// An order's money. What it has been paid is always worked out from the book, so it follows the treasurer's corrections.
import type { Day } from '@/domain/core/calendar';
import { addDays } from '@/domain/core/calendar';
import { type BookEntry, ENTRY } from '@/domain/money/entry';
import { REFUND_DAYS } from '@/domain/money/messages/refunds';
import { ACCOUNTS, bookHasBegun, FUNDS } from '@/domain/money/setup';
import { sourceOf } from '@/domain/money/source';
import { formatOrderNumber } from '@/domain/shop/order';
import { findAll, findByFilter, findRecord, valuesOf } from '../core/support/records';
import { todayOf } from '../core/support/settings';
import { addEntry, saveEntry } from '../money/add-entry';
import { askToConfirm } from '../money/enter';
import { entryIdFor } from '../money/entry-ids';
import { dropExpected, paymentsFor, refund, takeCash } from '../money/till';

/** What an order keeps about its money beside the book. The functions here change it, and the caller saves it. */
export const KEPT = { unbooked: 0, refunded: 0, deliveryCash: 0, deliveryEntry: '' };
export const PURSE = { writeId: '', number: '', userId: '', phone: '', ...KEPT };
export type Purse = typeof PURSE;

const PAID_IN_CASH = 'This order was paid in cash. If you also sent mobile money, tell the treasurer.';

export const orderName = (number: string): string => `Order ${formatOrderNumber(number)}`;
const sourceOfOrder = ({ writeId }: Purse): string => sourceOf('orders', writeId);
export const entriesOf = (app: core.App, purse: Purse): BookEntry[] => paymentsFor(app, sourceOfOrder(purse));
const isCash = (app: core.App, { account }: BookEntry): boolean =>
  findRecord(app, 'bookAccounts', account)?.getString('type') === 'cash';
const net = (entries: BookEntry[]): number =>
  entries.reduce((sum, { type, amount }) => sum + (type === 'out' ? -amount : amount), 0);
export const hasBegun = (app: core.App): boolean =>
  bookHasBegun(findAll(app, 'bookFunds', {}).map((fund) => valuesOf(fund, { since: '' })));
const claimsFor = (app: core.App, purse: Purse, state: 'open' | 'dismissed') =>
  purse.userId ? findAll(app, 'bookClaims', { userId: purse.userId, source: sourceOfOrder(purse), state }) : [];

export function countPurse(app: core.App, purse: Purse): { paid: number; paidInCash: number; claimed: number } {
  const entries = entriesOf(app, purse);
  const paid = Math.max(0, purse.unbooked + net(entries));
  const cash = purse.unbooked + net(entries.filter((entry) => isCash(app, entry)));
  const claimed = claimsFor(app, purse, 'open').reduce((sum, claim) => sum + claim.getInt('amount'), 0);
  return { paid, paidInCash: Math.min(paid, Math.max(0, cash)), claimed };
}

/** The first unused id of a fixed sequence, so that cash which is taken again after a restore gets its old id. */
function nextId(app: core.App, ...words: string[]): string {
  for (let count = 0; ; count++) {
    const id = entryIdFor(...words, count);
    if (!findRecord(app, 'bookEntries', id)) return id;
  }
}

interface Taken {
  amount: number;
  enteredBy: string;
  /** What it was booked as before a restore. */
  earlier?: { day: Day; entry: string } | undefined;
}

/** Returns the entry's id, or '' while the book has not begun. */
export function putCash(app: core.App, purse: Purse, { amount, enteredBy, earlier }: Taken): string {
  const source = sourceOfOrder(purse);
  const id = earlier?.entry || nextId(app, source);
  const cash = { id, source, amount, enteredBy, userId: purse.userId, purpose: orderName(purse.number) };
  // Cash that was left out before a restore is in the opening balance, and stays out.
  const isBooked =
    earlier?.entry !== '' && takeCash(app, { ...cash, day: earlier?.day ?? todayOf(app) }, Boolean(earlier));
  if (!isBooked) purse.unbooked += amount;
  return isBooked ? id : '';
}

/** After a restore, cash can come back with no payer and no receipt: before its order, or with its refund. */
export function nameBuyer(app: core.App, purse: Pick<Purse, 'writeId' | 'userId'>): void {
  const unnamed = {
    source: sourceOf('orders', purse.writeId),
    // Mobile money gets its payer, with its claim, from the treasurer's own write.
    account: ACCOUNTS.cash,
    type: 'in',
    userId: '',
    party: '',
    reverses: '',
  } as const;
  for (const entry of findAll(app, 'bookEntries', unnamed)) {
    entry.set('userId', purse.userId);
    saveEntry(app, entry);
  }
}

/** Cash has settled the order, so the treasurer need not look for mobile money. */
export function dropClaims(app: core.App, purse: Purse): void {
  for (const { id } of claimsFor(app, purse, 'open')) dropExpected(app, id, PAID_IN_CASH);
}

function cancelEntries(app: core.App, purse: Purse, entries: BookEntry[], enteredBy: string): void {
  for (const { id } of entries)
    refund(app, id, { reason: `${orderName(purse.number)}: the cash was not taken`, enteredBy });
  Object.assign(purse, { deliveryCash: 0, deliveryEntry: '' });
  for (const claim of claimsFor(app, purse, 'dismissed'))
    if (claim.getString('reason') === PAID_IN_CASH) dropExpected(app, claim.id, '');
}

/** For a mistake: none of its cash was ever taken. */
export function undoCash(app: core.App, purse: Purse, enteredBy: string): void {
  cancelEntries(
    app,
    purse,
    entriesOf(app, purse).filter((entry) => isCash(app, entry)),
    enteredBy,
  );
  purse.unbooked = 0;
}

/**
 * Takes back the cash that Delivered stood for, as the treasurer may have corrected it since. Cash that the opening
 * balance holds stays paid, or delivering again would put it into the book a second time.
 */
export function undoDeliveryCash(app: core.App, purse: Purse, enteredBy: string): void {
  const firstOf = (id: string): string => {
    const replaced = findRecord(app, 'bookEntries', id)?.getString('replaces');
    return replaced ? firstOf(replaced) : id;
  };
  if (!purse.deliveryEntry && !hasBegun(app)) purse.unbooked = Math.max(0, purse.unbooked - purse.deliveryCash);
  const taken = entriesOf(app, purse).filter(
    (entry) => firstOf(entry.id) === purse.deliveryEntry && isCash(app, entry),
  );
  cancelEntries(app, purse, taken, enteredBy);
}

interface Given {
  amount: number;
  /** The account that it leaves. */
  from: string;
  enteredBy: string;
}

/** The treasurer may paste a refund's message before the shop records it. That expense is then the refund. */
function adoptExpense(app: core.App, purse: Purse, { amount, from }: Given): boolean {
  const phones = [purse.phone, ...entriesOf(app, purse).map(({ phone }) => phone)].filter(Boolean);
  const sent = findByFilter(app, 'bookEntries', {
    filter: `day >= {:since} && type = 'out' && account = {:from} && amount = {:amount}
      && source = '' && reverses = '' && reversedBy = ''`,
    params: { since: addDays(todayOf(app), -REFUND_DAYS), from, amount },
    sort: '-day',
  }).find((entry) => phones.includes(entry.getString('phone')));
  if (!sent) return false;
  sent.set('source', sourceOfOrder(purse));
  saveEntry(app, sent);
  return true;
}

/** Reverses the order's payments. What no reversal can give back, a part of one or cash from before the book, is an expense. */
export function giveBack(app: core.App, purse: Purse, given: Given): void {
  const { amount, from, enteredBy } = given;
  Object.assign(purse, { refunded: purse.refunded + amount, deliveryCash: 0, deliveryEntry: '' });
  if (from !== ACCOUNTS.cash && adoptExpense(app, purse, given)) return;

  const source = sourceOfOrder(purse);
  const entries = entriesOf(app, purse);
  const reason = `Refund of order ${formatOrderNumber(purse.number)}`;
  const isWhole = amount === countPurse(app, purse).paid && entries.every(({ type }) => type === 'in');
  const reversed = isWhole ? entries : [];
  const id = nextId(app, 'paid back', source);
  const batch = entryIdFor('batch', id, ...reversed.map((entry) => entry.id).sort());
  for (const entry of reversed) refund(app, entry.id, { reason, enteredBy, from, batch });

  const offBook = hasBegun(app) ? 0 : Math.min(purse.unbooked, amount - net(reversed));
  purse.unbooked -= offBook;
  const rest = amount - net(reversed) - offBook;
  if (rest === 0) return;
  const expense = { type: 'out', account: from, fund: FUNDS.general, amount: rest, party: 'The buyer' } as const;
  const about = { id, source, enteredBy, day: todayOf(app), purpose: reason, message: batch };
  askToConfirm(app, addEntry(app, { ...ENTRY, ...expense, ...about }));
}
