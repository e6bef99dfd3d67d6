import type { Day } from '../core/calendar';
import { tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { amountProblem } from '../core/money';
import { itemsTotal, type Line, linesProblem } from '../shop/basket';
import type { Sale } from './records';

/** Only what no stall could have sold. The stall asks this before it takes money, so the server has nothing to refuse. */
export function saleProblem(lines: Line[]): string | undefined {
  if (lines.length === 0) return 'A sale needs at least one item.';
  const lineProblem = ({ productId, name, size, price }: Line) =>
    amountProblem('A price', price, 1) ??
    tooLong('A name', name, LIMITS.title) ??
    tooLong('A size', size, LIMITS.size) ??
    tooLong('A product’s id', productId, 15);
  return linesProblem(lines) ?? lines.map(lineProblem).find(Boolean) ?? amountProblem('A sale', itemsTotal(lines), 1);
}

export interface Takings {
  /** What should be in the tin: the day's cash sales, less every refund that day. */
  cash: number;
  mobile: number;
  refunds: number;
  sales: number;
}

/** With `seller`, only what went through their hands. */
export function takingsOn(day: Day, all: Sale[], seller?: string): Takings {
  const sum = (sales: Sale[]): number => sales.reduce((amount, { total }) => amount + total, 0);
  const counts = (who: string): boolean => !seller || who === seller;
  const made = all.filter((sale) => sale.day === day && sale.state !== 'undone' && counts(sale.seller));
  const refunds = sum(
    all.filter(({ state, undoneOn, undoneBy }) => state === 'refunded' && undoneOn === day && counts(undoneBy)),
  );
  return {
    cash: sum(made.filter(({ method }) => method === 'cash')) - refunds,
    mobile: sum(made.filter(({ method }) => method === 'mobile')),
    refunds,
    sales: made.length,
  };
}
