// A seller's refund is in the book as soon as it is recorded. The operator's message for it is then no further expense.
import { type BookEntry, signedAmount } from '../entry';
import { groupBy } from './matching';

/** How many days can lie between sending a refund and recording it. */
export const REFUND_DAYS = 14;

/** Whether the shop, the stall or a door made this entry: see `entryIdFor` in pb_hooks/lib/money/entry-ids.ts. */
const isTills = (id: string): boolean => id.startsWith('s');

/** The same for all the entries of one refund, and '' for any other entry. A restore brings one back without its mark. */
export function refundKeyOf({ id, type, reverses, message }: BookEntry): string {
  if (isTills(message)) return message;
  return isTills(id) && (reverses !== '' || type !== 'in') ? id : '';
}

export interface Refund {
  /** The one of its entries that takes the message's details. */
  entry: BookEntry;
  /** What left the account, without charges. */
  amount: number;
}

export function refundsFrom(account: string, entries: BookEntry[]): Refund[] {
  const lines = entries.filter(
    (entry) =>
      (isTills(entry.id) || entry.replaces) &&
      refundKeyOf(entry) &&
      !entry.reversedBy &&
      [entry.account, entry.toAccount].includes(account),
  );
  const taken = (entry: BookEntry): number =>
    entry.type === 'in' || entry.toAccount === account ? -signedAmount(entry) : signedAmount(entry);
  return [...groupBy(lines, refundKeyOf).values()].flatMap((group) => {
    const amount = group.reduce((sum, entry) => sum + taken(entry), 0);
    const entry = group.find(({ balance }) => balance) ?? group.find((one) => taken(one) > 0);
    return entry && amount > 0 ? [{ entry, amount }] : [];
  });
}
