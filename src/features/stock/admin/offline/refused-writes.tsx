import { nextId } from '@/data/outbox/new-id';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { describeLine } from '@/domain/shop/basket';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Refused } from '@/ui/feedback/refused';
import type { OutboxWrite } from './use-stock';

function describe({ type, payload }: OutboxWrite): string {
  if (type === 'stall.sell') return `Sale of ${payload.lines.map(describeLine).join(', ')}`;
  if (type === 'stall.undo') return `Undoing the sale of ${payload.sale.lines.map(describeLine).join(', ')}`;
  const counts = payload.counts.map(({ size, quantity }) => `${quantity} × ${size}`).join(', ');
  return `${type === 'stock.deliver' ? 'Delivery' : 'Recount'} of ${counts}`;
}

/** Chiefly those that arrived after the duty had ended. They can be sent again once it is given back. */
export function RefusedWrites({ writes }: { writes: OutboxWrite[] }) {
  const [, run] = useAction('This was not saved');
  function sendAgain({ id, type, payload }: OutboxWrite): Promise<string> {
    // A refused id stays refused. `sale` keeps it as the sale's own, since an undo may name it.
    const again = type === 'stall.sell' ? { ...payload, sale: payload.sale || id } : payload;
    return submitWrite(type, again, { id: nextId(id), replaces: id });
  }
  async function discard(write: OutboxWrite): Promise<void> {
    const question = { title: 'Discard this?', message: `${describe(write)} is recorded nowhere else.` };
    if (await confirm({ ...question, confirm: 'Discard', cancel: 'Keep it' })) await discardWrite(write.id);
  }
  return writes.map((write) => (
    <Refused
      key={write.id}
      title={`Not recorded: ${describe(write)}`}
      reason={write.refusal?.message}
      remedy={<Button onClick={() => run(() => sendAgain(write))}>Send again</Button>}
      onDiscard={() => discard(write)}
    />
  ));
}
