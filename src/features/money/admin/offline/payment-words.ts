import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import type { Claim } from '@/domain/money/claim';
import type { Draft } from '@/domain/money/entry';
import { nameIn } from './entry-words';
import type { Book } from './use-book';

type Said = Omit<Draft, 'fee' | 'tax'>;

/** With the time as the message gives it, so that it can be found in Messages. */
export function whenOf({ moment, day }: Pick<Said, 'moment' | 'day'>, { today }: Book): string {
  return moment ? `${formatDay(moment.slice(0, 10), today)}, ${moment.slice(11, 16)}` : formatDay(day, today);
}

export function whoOf({ type, party, phone, account, toAccount }: Said, { accounts }: Book): string {
  if (type === 'transfer') return `${nameIn(accounts, account)} to ${nameIn(accounts, toAccount)}`;
  return party || phone || 'No name given';
}

/** `UGX 5,000 from HAWA AUMA (Fri 12 Mar, 14:05)` */
export function describePayment(said: Said, book: Book): string {
  const who =
    said.type === 'transfer' || said.party ? ` ${said.type === 'out' ? 'to' : 'from'} ${whoOf(said, book)}` : '';
  return `${formatMoney(said.amount)}${who} (${whenOf(said, book)})`;
}

export const fundOf = ({ fund, semester }: Pick<Claim, 'fund' | 'semester'>, { funds, semesters }: Book): string =>
  [nameIn(funds, fund), nameIn(semesters, semester)].filter(Boolean).join(', ');

/** A ticket or an order, or else the fund. */
export const purposeOf = (claim: Claim, book: Book): string => claim.purpose || fundOf(claim, book);
