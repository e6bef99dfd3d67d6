import type { Day } from '../../core/calendar';
import type { BookState } from '../check-entry';
import type { Claim } from '../claim';
import type { BookEntry, Draft } from '../entry';
import type { Account, Semester } from '../setup';
import type { BookMonth } from '../totals';
import type { Payment } from './reading';

/** What the treasurer chose for one payment. Whatever is left out is as proposed. */
export interface Choice {
  /** False leaves it out. True books one that would have been left out. */
  include?: boolean;
  /** It is left out because the treasurer has entered it in a form. */
  byHand?: boolean;
  fund?: string;
  day?: Day;
  purpose?: string;
  /** For these three, '' means none. `entry` is the one that the message is about, or that it reverses. */
  claim?: string;
  userId?: string;
  entry?: string;
  semester?: string;
  /** For a part of the paste that can be read two ways. */
  reading?: 'asOne' | 'apart';
}

interface Person {
  id: string;
  name: string;
  phone: string;
}

export interface PasteContext {
  book: BookState & {
    accounts: Account[];
    semesters: Semester[];
    entries: BookEntry[];
    months: BookMonth[];
    beganOn: Day;
  };
  /** The open ones. */
  claims: Claim[];
  people: Person[];
  timeZone: string;
  /** For each operator, the account whose messages these are. */
  accountOf: Record<Payment['operator'], string>;
  /** By the row's id, or by `idOfText` for a part that has no row. */
  choices: Partial<Record<string, Choice>>;
}

/** The states that are booked, those that wait for the treasurer, and those that are passed over. */
export const STATES = {
  new: 'ready',
  /** It adds a fee or a phone to `entry`. */
  adds: 'ready',
  reverses: 'ready',
  whichClaim: 'asks',
  /** `entries` were typed by hand, and one may be this payment. */
  maybeTyped: 'asks',
  /** `entries` are sellers' refunds, and one may be this payment. */
  maybeRefund: 'asks',
  whichReversed: 'asks',
  /** Its ID is in the book or the paste with another amount. */
  conflict: 'asks',
  invalid: 'asks',
  booked: 'passed',
  /** The other number's message for a move between two of the association's own. */
  otherHalf: 'passed',
  beforeOpening: 'passed',
  leftOut: 'passed',
} as const;

/** One payment of a paste, and what booking will do with it. */
export interface Row {
  id: string;
  state: keyof typeof STATES;
  payment: Payment;
  /** Its messages. */
  texts: string[];
  draft: Draft;
  /** The entry that it adds to, reverses or repeats. */
  entry?: BookEntry | undefined;
  /** The entries that the treasurer can choose from. */
  entries: BookEntry[];
  /** The claims that it could answer. */
  claims: Claim[];
  problem?: string | undefined;
}
