import { ChevronDown } from 'lucide-react';
import type { RecordOf } from '@/domain/core/kinds';
import { billOf } from '@/domain/shop/basket';
import type { Status } from '@/domain/shop/order';
import { useMomentFormat } from '@/features/core/clock';
import { Badge, type BadgeTone } from '@/ui/feedback/badge';
import { Bill } from '../bill';

const TONES: Record<Status, BadgeTone> = {
  Pending: 'gold',
  Shipped: 'good',
  Delivered: 'good',
  Cancelled: 'danger',
  'cancelled by user': 'danger',
};

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={TONES[status] ?? 'plain'}>{status.charAt(0).toUpperCase() + status.slice(1)}</Badge>;
}

export function OrderBill({ order }: { order: Pick<RecordOf<'orders'>, 'cartItems' | 'handover' | 'fee'> }) {
  return <Bill rows={billOf({ ...order, lines: order.cartItems })} />;
}

export function History({ steps }: { steps: { at: string; what: string; by?: string }[] }) {
  const moment = useMomentFormat();
  if (steps.length === 0) return null;
  return (
    <details className="group">
      <summary className="flex min-h-11 w-fit cursor-pointer list-none items-center gap-1 text-sm font-semibold text-primary">
        History
        <ChevronDown className="size-4 transition group-open:rotate-180" />
      </summary>
      <ol className="ml-1.5 grid grid-cols-1 gap-2 border-l-2 border-line pl-4 text-sm">
        {steps.map(({ at, what, by }) => (
          <li
            key={at + what}
            className="relative before:absolute before:top-1.5 before:-left-5.5 before:size-2.5 before:rounded-full before:bg-gilt"
          >
            <p className="font-semibold">{what}</p>
            <p className="text-muted">
              {moment(at)}
              {by && `, by ${by}`}
            </p>
          </li>
        ))}
      </ol>
    </details>
  );
}
