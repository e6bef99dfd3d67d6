import { formatNumber, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import { countedAs, countOf, isCounted, type OnSale, type Stock } from '../shop/availability';
import { hasSize } from '../shop/product';

/** At this many or fewer, the shopkeeper is told. */
export const LOW = 2;
const MOST_IN_STOCK = 100_000;

export interface Count {
  size: string;
  quantity: number;
}

export const withCount = (stock: Stock, size: string, count: number): Stock =>
  Object.fromEntries([...Object.entries(stock), [countedAs(stock, size), count]]);

/** The sizes on offer, then those that were removed while some were left. */
export const sizesOf = ({ sizes, stock }: { sizes: string[]; stock: Stock }): string[] => [
  ...sizes,
  ...Object.keys(stock).filter((size) => stock[size] !== 0 && !hasSize(sizes, size)),
];

/** The sizes to order more of, or to count again. A pre-order, or a product that is switched off, needs no more. */
export function sizesRunningLow(product: OnSale & { stock: Stock }): Count[] {
  const { stock, sizes, inStock, closesOn } = product;
  if (!isCounted(stock)) return [];
  return sizesOf(product)
    .map((size) => ({ size, quantity: countOf(stock, size) }))
    .filter(({ size, quantity }) => quantity < 0 || (quantity <= LOW && inStock && !closesOn && hasSize(sizes, size)));
}

export const describeCount = (count: number): string =>
  count < 0 ? `${-count} below zero` : count === 0 ? 'sold out' : `${formatNumber(count)} left`;

export function countProblem({ size, quantity }: Count, least: number): string | undefined {
  if (Number.isInteger(quantity) && quantity >= least && quantity <= MOST_IN_STOCK) return undefined;
  return `The count of ${size} must be a whole number from ${least} to ${formatNumber(MOST_IN_STOCK)}.`;
}

/** For a delivery, whose `least` is 1, or a recount, whose `least` is 0. */
export function countsProblem(counts: Count[], least: number): string | undefined {
  if (counts.length === 0) return 'Give the number for at least one size.';
  // Sizes that are no longer offered can be counted too.
  if (counts.length > LIMITS.sizes * 2) return `At most ${LIMITS.sizes * 2} sizes can be counted at once.`;
  if (counts.some(({ size }) => !size)) return 'Each count must name its size.';
  if (new Set(counts.map(({ size }) => size.toLowerCase())).size < counts.length) return 'Give each size once.';
  return counts.map((count) => tooLong('A size', count.size, LIMITS.size) ?? countProblem(count, least)).find(Boolean);
}
