import { newId } from '@/data/outbox/new-id';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { LIMITS } from '@/domain/core/limits';
import { LINE, type Line, lineKey } from '@/domain/shop/basket';

/** `id` changes with the lines and becomes the order's write id, so one cart can never be ordered twice. */
export const useCart = persisted(`${MEMBER_PREFIX}cart`, (saved) => {
  const { id, lines } = readFields({ id: '', lines: [] as unknown[] }, saved);
  return { id, lines: lines.map((line) => readFields(LINE, line)) };
});

export function useCartCount(): number {
  return useCart(({ lines }) => lines.reduce((count, { quantity }) => count + quantity, 0));
}

export function setCartLines(lines: Line[]): void {
  useCart.setState({ id: newId(), lines });
}

/** 0 removes the line. */
export function setQuantity(line: Line, quantity: number): void {
  const lines = useCart
    .getState()
    .lines.map((held) => (lineKey(held) === lineKey(line) ? { ...held, quantity } : held));
  setCartLines(lines.filter((held) => held.quantity > 0));
}

/** Returns the limit that adding would exceed, if any. */
export function addToCart(line: Line): string | undefined {
  const { lines } = useCart.getState();
  const same = lines.find((held) => lineKey(held) === lineKey(line));
  const quantity = (same?.quantity ?? 0) + line.quantity;
  if (quantity > LIMITS.quantity) return `You can order at most ${LIMITS.quantity} of one item.`;
  if (!same && lines.length >= LIMITS.orderLines)
    return `An order can have at most ${LIMITS.orderLines} different items.`;
  // An existing line keeps the price at which it was added, so that the cart can point out a change.
  if (same) setQuantity(same, quantity);
  else setCartLines([...lines, line]);
  return undefined;
}
