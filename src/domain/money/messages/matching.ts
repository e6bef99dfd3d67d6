// Who paid. Across networks the payer and the receiver get different IDs, so a claim is matched without one.
import { daysBetween } from '../../core/calendar';
import { wallClockOf } from '../../core/zone';
import type { Claim } from '../claim';
import type { BookEntry, Draft } from '../entry';
import { isNameless, minutesApart } from './stall-claims';

/** A member may say "I have paid" a little before paying, or days later. A message with no date may be older still. */
const DAYS_APART = { dated: 3, undated: 14 };

type Paid = Pick<Draft, 'amount' | 'phone' | 'account' | 'day' | 'moment'>;

/** Some messages give no phone, and nor may a sale at the stall. Those fit by the amount and the time. */
export function couldAnswer(paid: Paid, claim: Claim, timeZone: string): boolean {
  if (paid.amount !== claim.amount) return false;
  // The phone outweighs the account, which is only the one that the member's screen showed last.
  const isOther =
    paid.phone && claim.phone ? paid.phone !== claim.phone : claim.account && claim.account !== paid.account;
  if (isOther) return false;
  const apart = daysBetween(paid.moment.slice(0, 10) || paid.day, wallClockOf(claim.paidAt, timeZone).day);
  return Math.abs(apart) <= DAYS_APART[paid.moment ? 'dated' : 'undated'];
}

/** A giver may add the cost of withdrawing it. A ticket or an order has a price, so nothing else answers its claim. */
function isALittleMore(paid: Paid, claim: Claim, timeZone: string): boolean {
  const extra = paid.amount - claim.amount;
  if (claim.source || !paid.phone || paid.phone !== claim.phone) return false;
  const isLittle = extra > 0 && extra <= Math.max(1000, claim.amount / 10);
  return isLittle && couldAnswer({ ...paid, amount: claim.amount }, claim, timeZone);
}

/** Money in that answers no claim yet, and could be this one's. Counted cash has no one payer. */
export function entriesFor(claim: Claim, entries: BookEntry[], timeZone: string): BookEntry[] {
  const free = entries.filter(
    (entry) =>
      entry.type === 'in' && !(entry.reverses || entry.reversedBy || entry.claim || entry.source || entry.needsSecond),
  );
  const fitting = free.filter((entry) =>
    entry.userId && entry.userId === claim.userId
      ? couldAnswer({ ...entry, phone: '', account: claim.account }, claim, timeZone)
      : (entry.phone !== '' || !entry.userId) && couldAnswer(entry, claim, timeZone),
  );
  if (fitting.length === 0) return free.filter((entry) => isALittleMore(entry, claim, timeZone));
  const apart = (entry: BookEntry): number => minutesApart(entry, claim, timeZone);
  return isNameless(claim) ? fitting.sort((a, b) => apart(a) - apart(b) || 0) : fitting;
}

/** Whether the entry must be reversed and booked again to say what the claim says. */
export const differsFrom = (claim: Claim, { fund, userId, semester }: BookEntry): boolean =>
  fund !== claim.fund ||
  (userId !== '' && claim.userId !== '' && (userId !== claim.userId || semester !== claim.semester));

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
