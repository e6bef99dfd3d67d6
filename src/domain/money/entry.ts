import type { Day } from '../core/calendar';
import { readFields } from '../core/fields';
import { FUNDS, type Network } from './setup';

export const ENTRY_TYPES = {
  opening: 'Opening balance',
  in: 'Money in',
  out: 'Expense',
  transfer: 'Move between accounts',
  allocation: 'Move between funds',
};
export type EntryType = keyof typeof ENTRY_TYPES;

/**
 * Accounts say where the money is, and funds what it is for. A `transfer` has `account` and `toAccount`, an `allocation`
 * has `fund` and `toFund`, and the other types have `account` and `fund`.
 */
export const MOVEMENT = { type: 'in' as EntryType, account: '', fund: '', toAccount: '', toFund: '', amount: 0 };
export type Movement = typeof MOVEMENT;

/** What is said about an entry. A later write can fill in a blank here, and nothing else. */
export const ENTRY_WORDS = {
  /** The payer or the payee. */
  party: '',
  phone: '',
  /** For a reversal, the reason. */
  purpose: '',
  /** The id that its mobile money message gives it. Its fee, its reversal and its correction have the same. */
  message: '',
  /** The message's time, as `2027-03-12 14:05:00`, if it had one. */
  moment: '',
  /** The balance that the message stated for the account `balanceOf`, such as `57000.23`. */
  balance: '',
  balanceOf: '',
};

/** Only money in has these: the member who paid, the semester that dues are for, and the claim that it answers. */
export const PAYER = { userId: '', semester: '', claim: '' };

/** What an officer sends. `id` becomes the entry's, so a draft that is sent twice, even from two phones, is one entry. */
export const DRAFT = { id: '', day: '', ...MOVEMENT, ...ENTRY_WORDS, ...PAYER, fee: 0, tax: 0 };
export type Draft = typeof DRAFT;

export const ENTRY = {
  day: '',
  ...MOVEMENT,
  ...ENTRY_WORDS,
  ...PAYER,
  /** The entry that this one cancels. A reversal has the same movement, and counts negatively. */
  reverses: '',
  reversedBy: '',
  /** The reversed entry that this one corrects. */
  replaces: '',
  /** The ticket, order or sale that it pays for. See `sourceOf`. */
  source: '',
  /** Of its receipt. Only money in has one. */
  number: '',
  photo: '',
  enteredBy: '',
  enteredByName: '',
  needsSecond: false,
  /** It needs a second officer, and has been neither confirmed nor reversed. */
  awaits: false,
  confirmedBy: '',
  confirmedByName: '',
  /** A phone brought it back after a restore. */
  recovered: false,
  created: '',
};
export type BookEntry = typeof ENTRY & { id: string };

/** After this long an entry or a settled claim is history, which a new phone gets only when asked. */
export const DAYS_KEPT = 90;

export const DELETED_PAYER = 'Deleted member';

export const formatReceiptNumber = (number: string): string => `R-${number}`;

/** What an entry adds to the totals. */
export const signedAmount = ({ amount, reverses }: Pick<BookEntry, 'amount' | 'reverses'>): number =>
  reverses ? -amount : amount;

/** Expenses, and counted cash: that which neither a member's receipt nor a sale accounts for. */
export function needsSecondOfficer(
  { type, userId, source }: Pick<Draft, 'type' | 'userId'> & { source?: string },
  inCash: boolean,
): boolean {
  return type === 'out' || (type === 'in' && inCash && !userId && !source);
}

/**
 * The id of the entry for a mobile money payment. `reference` is its transaction ID, or for a message with none some
 * other mark of at most 13 small letters and digits. An operator's reversal may repeat the payment's ID.
 */
export function messageEntryId(network: Network, reference: string, isReversal = false): string {
  return `${isReversal ? 'r' : 'm'}${network[0]}${reference.padStart(13, '0')}`;
}

/** The payee of a fee or a tax. */
export const OPERATOR = 'The operator';

const CHARGES = [
  ['fee', 'Mobile money fee'],
  ['tax', 'Mobile money tax'],
] as const;

/** A fee or a tax above this is unusual enough to be looked at alone. */
const LARGEST_USUAL_CHARGE = 25_000;

/** Whether a second officer may confirm it together with others. */
export const isUsualCharge = ({ purpose, amount }: Pick<BookEntry, 'purpose' | 'amount'>): boolean =>
  amount <= LARGEST_USUAL_CHARGE && CHARGES.some(([, words]) => words === purpose);

/** The id of an entry's fee or tax: its own, with the first character moved on by `steps`. */
const besideId = (id: string, steps: number): string =>
  ((Number.parseInt(id.charAt(0), 36) + steps) % 36).toString(36) + id.slice(1);

/** The draft's own entry, then an expense for its fee and one for its tax. Those are never paid from zakat. */
export function entriesOf(draft: Draft): BookEntry[] {
  const { id, day, message, moment } = draft;
  const account = draft.balanceOf || draft.account;
  const charges = CHARGES.map(([charge, purpose], index) => ({
    ...ENTRY,
    id: besideId(id, index + 1),
    type: 'out' as const,
    amount: draft[charge],
    party: OPERATOR,
    fund: FUNDS.general,
    ...{ day, account, purpose, message, moment },
  }));
  return [{ ...readFields(ENTRY, draft), id }, ...charges.filter(({ amount }) => amount > 0)];
}

export function reversalOf(entry: BookEntry, { id, reason }: { id: string; reason: string }, day: Day): BookEntry {
  const { message, party, userId, semester } = entry;
  const about = { message, party, userId, semester };
  return { ...ENTRY, ...readFields(MOVEMENT, entry), ...about, id, day, reverses: entry.id, purpose: reason };
}
