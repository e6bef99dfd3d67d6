import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { formatMoney } from '@/domain/core/money';
import { describeLine } from '@/domain/shop/basket';
import type { ShownSale } from '@/domain/stock/overlay';
import { useMomentFormat } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { Dialog } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { serverTime } from '../../server-clock';

function UndoDialog({ sale: { id, lines, method, at, total }, onClose }: { sale: ShownSale; onClose(): void }) {
  const [, run] = useAction('This was not saved');
  const undo = (refund: boolean) =>
    run(async () => {
      await submitWrite('stall.undo', { sale: { id, lines, method, at }, refund, at: serverTime() });
      toast.success(refund ? `Hand back ${formatMoney(total)} in cash` : 'Sale undone');
      onClose();
    });
  return (
    <Dialog title="Undo this sale?" onClose={onClose}>
      <p dir="auto" className="text-muted">
        {lines.map(describeLine).join(', ')}
      </p>
      <div className="mt-4 grid grid-cols-1 gap-2">
        <Button look="secondary" className="flex-col gap-0!" onClick={() => undo(false)}>
          It was a mistake <span className="text-sm font-normal text-muted">It never happened like this</span>
        </Button>
        <Button look="secondary" className="flex-col gap-0!" onClick={() => undo(true)}>
          Refund {formatMoney(total)}{' '}
          <span className="text-sm font-normal text-muted">In cash, for goods that came back</span>
        </Button>
        <Button look="quiet" onClick={onClose}>
          Keep it
        </Button>
      </div>
    </Dialog>
  );
}

export function SaleRow({ sale, isLast }: { sale: ShownSale; isLast?: boolean }) {
  const { lines, total, method, state, flags, at, isWaiting } = sale;
  const [asks, setAsks] = useState(false);
  const formatMoment = useMomentFormat();
  return (
    <li className="flex items-center gap-2 py-2.5 pr-2 pl-4">
      <div className="min-w-0 flex-1">
        <p className="font-semibold tabular-nums">
          <span className={state === 'sold' ? undefined : 'text-muted line-through'}>{formatMoney(total)}</span>{' '}
          <span className="font-normal text-muted">· {method === 'cash' ? 'Cash' : 'Mobile money'}</span>
        </p>
        <p dir="auto" className="text-sm wrap-anywhere">
          {lines.map(describeLine).join(', ')}
        </p>
        <p className="text-sm text-muted">
          {isLast && 'Last sale: '}
          {formatMoment(at)}
          {isWaiting && ' · Saved on this phone'}
        </p>
        {state === 'sold' && flags.length > 0 && <p className="text-sm font-medium text-gilt">{flags.join(' ')}</p>}
      </div>
      {state === 'sold' ? (
        <Button look="quiet" onClick={() => setAsks(true)}>
          Undo
        </Button>
      ) : (
        <Badge>{state === 'undone' ? 'Undone' : 'Refunded'}</Badge>
      )}
      {asks && <UndoDialog sale={sale} onClose={() => setAsks(false)} />}
    </li>
  );
}
