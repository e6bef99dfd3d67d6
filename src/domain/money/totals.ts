// Balances and reports are worked out from each month's sums, so their cost does not grow with the entries.
import { type Day, dayNames } from '../core/calendar';
import { readFields } from '../core/fields';
import { type BookEntry, MOVEMENT, type Movement, signedAmount } from './entry';

/** `month` is like `2027-03`. Each line sums the entries of one type, account and fund, less their reversals. */
export const MONTH = { month: '', lines: [] as Movement[], closed: false };
export type BookMonth = typeof MONTH & { id: string };

export const monthOf = (day: Day): string => day.slice(0, 7);
export const monthId = (month: string): string => `month${month.replace('-', '')}0000`;
export const formatMonth = (month: string): string => `${dayNames(`${month}-01`).month} ${month.slice(0, 4)}`;

export function addMonths(month: string, months: number): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months)).toISOString().slice(0, 7);
}

/** The day itself, or if its month is closed the first day that is open. */
export function firstOpenDay(day: Day, closedThrough: string): Day {
  return monthOf(day) > closedThrough ? day : `${addMonths(closedThrough, 1)}-01`;
}

const keyOf = ({ type, account, fund, toAccount, toFund }: Movement): string =>
  [type, account, fund, toAccount, toFund].join();

export function withEntry(lines: Movement[], entry: Movement & Pick<BookEntry, 'reverses'>): Movement[] {
  const sum = lines.find((line) => keyOf(line) === keyOf(entry));
  const amount = (sum?.amount ?? 0) + signedAmount(entry);
  return [...lines.filter((line) => line !== sum), { ...readFields(MOVEMENT, entry), amount }];
}

/** `moved` is what moves brought, less what they took. */
export interface Totals {
  opening: number;
  moneyIn: number;
  moneyOut: number;
  moved: number;
  balance: number;
}

/** What `lines` do to the account or the fund with this id. */
export function totalsOf(lines: Movement[], of: 'account' | 'fund', id: string): Totals {
  const sums = { opening: 0, in: 0, out: 0, transfer: 0, allocation: 0 };
  let arrived = 0;
  for (const line of lines) {
    if (line[of] === id) sums[line.type] += line.amount;
    if (line[of === 'fund' ? 'toFund' : 'toAccount'] === id) arrived += line.amount;
  }
  const moved = arrived - sums.transfer - sums.allocation;
  const { opening, in: moneyIn, out: moneyOut } = sums;
  return { opening, moneyIn, moneyOut, moved, balance: opening + moneyIn - moneyOut + moved };
}
