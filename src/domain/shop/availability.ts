// What of a product can be ordered. The phone and the server both ask here.
import type { Day } from '../core/calendar';

/** How many of each size are free to sell, so without those set aside for open orders. Empty if nobody counts them. */
export type Stock = Readonly<Record<string, number>>;

/** From this many down, members are told how many are left. */
export const FEW = 5;

export interface OnSale {
  sizes: string[];
  inStock: boolean;
  /** The API gives null for a product that is not counted. */
  stock?: Stock | null;
  /** A pre-order's last day. */
  closesOn?: Day;
}

export const isCounted = (stock: OnSale['stock']): boolean => Object.keys(stock ?? {}).length > 0;

/** The name under which a size is counted. Correcting “xl” to “XL” does not lose its count. */
export const countedAs = (stock: Stock, size: string): string =>
  Object.keys(stock).find((known) => known.toLowerCase() === size.toLowerCase()) ?? size;

/** Below zero if the stall sold more than was counted. */
export function countOf(stock: Stock, size: string): number {
  const count = stock[countedAs(stock, size)];
  return typeof count === 'number' ? count : 0;
}

/** Infinity for a product that is not counted. */
export const leftOf = ({ stock }: Pick<OnSale, 'stock'>, size: string): number =>
  stock && isCounted(stock) ? Math.max(0, countOf(stock, size)) : Number.POSITIVE_INFINITY;

export const sizesLeft = (product: OnSale): string[] => product.sizes.filter((size) => leftOf(product, size) > 0);

export const hasClosed = ({ closesOn = '' }: Pick<OnSale, 'closesOn'>, today: Day): boolean =>
  closesOn !== '' && closesOn < today;

export const canBeOrdered = (product: OnSale, today: Day): boolean =>
  product.inStock && !hasClosed(product, today) && sizesLeft(product).length > 0;

/** “Sold out” or “2 left”, and nothing while there are plenty. */
export const wordsForLeft = (left: number): string => (left <= 0 ? 'Sold out' : left <= FEW ? `${left} left` : '');

export const onlyLeft = (left: number, name: string, size: string): string =>
  left > 0 ? `${name} has only ${left} left in size ${size}.` : `${name} is sold out in size ${size}.`;
