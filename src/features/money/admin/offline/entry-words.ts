import { formatMoney } from '@/domain/core/money';
import { type BookEntry, ENTRY_TYPES, type Movement, signedAmount } from '@/domain/money/entry';

export type Names = Record<'accounts' | 'funds', { id: string; name: string }[]>;

export const nameIn = (list: { id: string; name: string }[], id: string): string =>
  list.find((one) => one.id === id)?.name ?? '';

export function titleOf({ type, party, purpose, reverses }: BookEntry): string {
  if (reverses) return purpose ? `Reversal: ${purpose}` : 'Reversal';
  return (type === 'in' ? party || purpose : purpose || party) || ENTRY_TYPES[type];
}

/** `Cash box · General`, or for a move `MTN → Cash box`. */
export function placesOf({ account, fund, toAccount, toFund }: Movement, { accounts, funds }: Names): string {
  const from = [nameIn(accounts, account), nameIn(funds, fund)].filter(Boolean).join(' · ');
  const to = nameIn(accounts, toAccount) || nameIn(funds, toFund);
  return to ? `${from} → ${to}` : from;
}

/** What the entry does to the association's money as a whole. A move does nothing. */
export function changeOf(entry: BookEntry): number {
  return signedAmount(entry) * { opening: 1, in: 1, out: -1, transfer: 0, allocation: 0 }[entry.type];
}

export function amountOf(entry: BookEntry): string {
  const change = changeOf(entry);
  return `${change > 0 ? '+' : change < 0 ? '−' : ''}${formatMoney(entry.amount)}`;
}
