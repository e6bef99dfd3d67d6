// A report is worked out from the months' sums alone, so it reads no entry and names nobody.
import type { Movement } from './entry';
import { addMonths, type BookMonth, formatMonth, totalsOf } from './totals';

/** A month like `2027-03`, a year like `2027`, or '' for the whole book. Its days all begin with it. */
export type Period = string;

type Sums = Pick<BookMonth, 'month' | 'lines'>;

export const isPeriod = (text: string): boolean => /^(2\d{3}(-(0[1-9]|1[0-2]))?)?$/.test(text);
export const isMonth = (period: Period): boolean => period.length > 4;
export const formatPeriod = (period: Period): string =>
  isMonth(period) ? formatMonth(period) : period || 'The whole book';

export const linesBefore = (months: Sums[], period: Period): Movement[] =>
  months.filter(({ month }) => month < period).flatMap(({ lines }) => lines);
const linesIn = (months: Sums[], period: Period): Movement[] =>
  months.filter(({ month }) => month.startsWith(period)).flatMap(({ lines }) => lines);

/** The columns of a report, with their headings. `moved` is what moves brought, less what they took. */
export const FIGURES = {
  brought: 'Brought forward',
  moneyIn: 'In',
  moneyOut: 'Out',
  moved: 'Moved',
  carried: 'Carried forward',
};
export type Figures = Record<keyof typeof FIGURES, number>;
export const FIGURE_NAMES = Object.keys(FIGURES) as (keyof Figures)[];

export interface Named {
  id: string;
  name: string;
}

export interface Statement {
  /** Those that held nothing and saw no money are left out. */
  rows: (Named & Figures)[];
  total: Figures;
  /** The opening balances dated within the period. They count as brought forward, since they are no income. */
  opened: number;
}

export function statementOf(months: Sums[], period: Period, of: 'account' | 'fund', all: Named[]): Statement {
  const [before, within] = [linesBefore(months, period), linesIn(months, period)];
  const rows = all
    .map(({ id, name }) => {
      const held = totalsOf(before, of, id).balance;
      const { opening, moneyIn, moneyOut, moved, balance } = totalsOf(within, of, id);
      return { id, name, opening, brought: held + opening, moneyIn, moneyOut, moved, carried: held + balance };
    })
    .filter((row) => FIGURE_NAMES.some((figure) => row[figure] !== 0));
  const sum = (figure: keyof Figures | 'opening'): number => rows.reduce((total, row) => total + row[figure], 0);
  const total = Object.fromEntries(FIGURE_NAMES.map((figure) => [figure, sum(figure)])) as Figures;
  return { rows, total, opened: sum('opening') };
}

/** Newest first, from the book's first year to this one. */
export function yearsOf(months: Sums[], thisMonth: string): Period[] {
  const years = [thisMonth, ...months.map(({ month }) => month)].map((month) => Number(month.slice(0, 4)));
  const last = Math.max(...years);
  return Array.from({ length: last - Math.min(...years) + 1 }, (_, index) => String(last - index));
}

export const monthsOf = (year: Period): Period[] =>
  Array.from({ length: 12 }, (_, index) => addMonths(`${year}-01`, index));

export interface Flow {
  period: Period;
  moneyIn: number;
  moneyOut: number;
}

/** What a chart shows: each year of the whole book, each month of a year, or a month after the five before it. */
export function flowsOf(months: Sums[], period: Period, thisMonth: string): Flow[] {
  const steps = isMonth(period)
    ? [-5, -4, -3, -2, -1, 0].map((step) => addMonths(period, step))
    : period
      ? monthsOf(period)
      : yearsOf(months, thisMonth).reverse();
  return steps.map((step) => {
    const lines = linesIn(months, step);
    const sum = (type: string): number =>
      lines.reduce((total, line) => total + (line.type === type ? line.amount : 0), 0);
    return { period: step, moneyIn: sum('in'), moneyOut: sum('out') };
  });
}
