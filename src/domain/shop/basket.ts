import { type Day, formatDay } from '../core/calendar';
import { LIMITS } from '../core/limits';
import { formatMoney } from '../core/money';
import { hasClosed, leftOf, type OnSale, onlyLeft, sizesLeft } from './availability';

/** One product in one size, at the price that the member saw, or that it was sold at. */
export const LINE = { productId: '', name: '', size: '', price: 0, quantity: 0 };
export type Line = typeof LINE;

export type Handover = 'delivery' | 'collection';

/** Everything that decides what a member pays. */
export interface Basket {
  lines: Line[];
  handover: Handover;
  fee: number;
}

export interface Shop {
  product(id: string): ({ name: string; price: number } & OnSale) | undefined;
  today: Day;
  transportFee: number;
  allowCollection: boolean;
}

export interface Review {
  /** What differs from what the member saw, a sentence each. */
  changes: string[];
  /** What can be ordered now, at today's prices. */
  offer: Basket;
}

declare module '../core/protocol' {
  interface Refusal {
    /** For an order whose prices or stock have changed since the member saw them. */
    review?: Review;
  }
}

export const itemsTotal = (lines: Line[]): number => lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
export const lineKey = ({ productId, size }: Pick<Line, 'productId' | 'size'>): string => `${productId} ${size}`;

export function describeLine({ quantity, name, size }: Line): string {
  return `${quantity} × ${name} (${size})`;
}

export function feeFor(handover: Handover, { transportFee }: Pick<Shop, 'transportFee'>): number {
  return handover === 'collection' ? 0 : transportFee;
}

export const BAD_QUANTITY = `A quantity must be a whole number from 1 to ${LIMITS.quantity}.`;

export function linesProblem(lines: Line[]): string | undefined {
  if (lines.length === 0) return 'Your cart is currently empty.';
  if (lines.length > LIMITS.orderLines) return `An order can have at most ${LIMITS.orderLines} different items.`;
  if (lines.some(({ quantity }) => !Number.isInteger(quantity) || quantity < 1 || quantity > LIMITS.quantity)) {
    return BAD_QUANTITY;
  }
  // Else the limit on a quantity could be passed by repeating the line.
  return new Set(lines.map(lineKey)).size < lines.length ? 'An item can be in an order only once.' : undefined;
}

/**
 * Compares a basket with the shop's current prices and stock. The cart runs it on the phone's copy, and the server
 * again.
 */
export function reviewBasket(seen: Basket, shop: Shop): Review {
  const changes = new Set<string>();
  const lines: Line[] = [];
  for (const line of seen.lines) {
    const product = shop.product(line.productId);
    if (!product) changes.add(`${line.name} is no longer sold.`);
    else if (!product.inStock) changes.add(`${product.name} is out of stock.`);
    else if (hasClosed(product, shop.today))
      changes.add(`Orders for ${product.name} closed on ${formatDay(product.closesOn ?? '', shop.today)}.`);
    else if (!product.sizes.includes(line.size)) changes.add(`${product.name} is not available in size ${line.size}.`);
    else {
      const { name, price } = product;
      const quantity = Math.min(line.quantity, leftOf(product, line.size));
      if (quantity < line.quantity) changes.add(onlyLeft(quantity, name, line.size));
      if (quantity === 0) continue;
      if (price !== line.price) changes.add(`${name} now costs ${formatMoney(price)}, not ${formatMoney(line.price)}.`);
      lines.push({ ...line, name, price, quantity });
    }
  }

  const handover = shop.allowCollection ? seen.handover : 'delivery';
  const fee = feeFor(handover, shop);
  if (handover !== seen.handover) changes.add(`Orders cannot be collected now. Delivery costs ${formatMoney(fee)}.`);
  else if (fee !== seen.fee) changes.add(`Transport now costs ${formatMoney(fee)}, not ${formatMoney(seen.fee)}.`);
  return { changes: Array.from(changes), offer: { lines, handover, fee } };
}

/** The sizes to choose from, if the line's own size is all that the shop lacks. */
export function otherSizes(line: Line, product: ReturnType<Shop['product']>): string[] {
  const sizes = product?.inStock ? sizesLeft(product) : [];
  return sizes.includes(line.size) ? [] : sizes;
}

/** Gives a line another size. If the basket has that size already, the two become one line. */
export function withSize(lines: Line[], line: Line, size: string): Line[] {
  const resized = { ...line, size };
  const twin = lines.find((other) => lineKey(other) === lineKey(resized));
  resized.quantity = Math.min(line.quantity + (twin?.quantity ?? 0), LIMITS.quantity);
  return lines.filter((other) => other !== twin).map((other) => (lineKey(other) === lineKey(line) ? resized : other));
}

/** Each line, the transport if there is any to do, and last the total. */
export function billOf({ lines, handover, fee }: Basket): { label: string; amount: string }[] {
  return [
    ...lines.map((line) => ({ label: describeLine(line), amount: line.price * line.quantity })),
    ...(handover === 'delivery' ? [{ label: 'Transport', amount: fee }] : []),
    { label: 'Total', amount: itemsTotal(lines) + fee },
  ].map(({ label, amount }) => ({ label, amount: formatMoney(amount) }));
}
