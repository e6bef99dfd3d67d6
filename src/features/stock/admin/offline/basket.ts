import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { LINE, type Line, lineKey } from '@/domain/shop/basket';
import type { Method } from '@/domain/stock/records';
import { saleProblem } from '@/domain/stock/sale';
import { toast } from '@/ui/feedback/toast';
import { serverTime } from '../../server-clock';

/** The sale that is being put together. `id` changes with the lines and becomes the sale's, so it is sold only once. */
export const useBasket = persisted(`${MEMBER_PREFIX}stall`, (saved) => {
  const { id, lines } = readFields({ id: '', lines: [] as unknown[] }, saved);
  return { id, lines: lines.map((line) => readFields(LINE, line)) };
});

export const emptyBasket = (): void => useBasket.setState({ id: newId(), lines: [] });

/** `more` can be negative. A line with none left goes. */
export function changeBasket(item: Omit<Line, 'quantity'>, more: number): void {
  const held = useBasket.getState().lines;
  const isItem = (line: Line): boolean => lineKey(line) === lineKey(item);
  const lines = (held.some(isItem) ? held : [...held, { ...item, quantity: 0 }])
    .map((line) => (isItem(line) ? { ...line, quantity: line.quantity + more } : line))
    .filter(({ quantity }) => quantity > 0);
  const problem = more > 0 && saleProblem(lines);
  if (problem) toast.warning(problem, 'Sell the rest as a second sale.');
  else useBasket.setState({ id: newId(), lines });
}

export async function sellBasket(method: Method): Promise<void> {
  const { id, lines } = useBasket.getState();
  if (lines.length === 0) return;
  await submitWrite('stall.sell', { lines, method, at: serverTime() }, { id });
  emptyBasket();
}
