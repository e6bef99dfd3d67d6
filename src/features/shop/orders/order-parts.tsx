import { ChevronDown } from 'lucide-react';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { billOf } from '@/domain/shop/basket';
import { type ORDER_FIELDS, type Status, statusWords } from '@/domain/shop/order';
import { owedOn, refundDueOn } from '@/domain/shop/payment';
import { useMomentFormat } from '@/features/core/clock';
import { Badge, type BadgeTone } from '@/ui/feedback/badge';
import { Bill } from '../bill';

type Order = typeof ORDER_FIELDS;

const TONES: Record<Status, BadgeTone> = {
  Pending: 'gold',
  Shipped: 'good',
  Delivered: 'good',
  Cancelled: 'danger',
  'cancelled by user': 'danger',
};

export function StatusBadge({ order }: { order: Order }) {
  const words = statusWords(order);
  return <Badge tone={TONES[order.status] ?? 'plain'}>{words.charAt(0).toUpperCase() + words.slice(1)}</Badge>;
}

export function PaymentBadge({ order: { payment, paid, status } }: { order: Order }) {
  if (payment === 'paid') return <Badge tone="good">Paid</Badge>;
  if (payment === 'refund due') return <Badge tone="gold">Refund due</Badge>;
  if (payment === 'refunded') return <Badge>Refunded</Badge>;
  return payment && <Badge tone={status === 'Delivered' ? 'danger' : 'plain'}>{paid ? 'Paid part' : 'Not paid'}</Badge>;
}

/** Under the bill, the amounts that the badge leaves unsaid. */
export function PaymentLines({ order }: { order: Order }) {
  const { payment, paid, refunded } = order;
  const lines = Object.entries({
    Paid: payment === 'paid' ? 0 : paid,
    'Left to pay': payment === 'unpaid' && paid ? owedOn(order) : 0,
    'To be refunded': refundDueOn(order),
    'Given back': refunded,
  }).filter(([, amount]) => amount > 0);
  if (lines.length === 0) return null;
  return (
    <dl className="mt-1.5 grid grid-cols-1 gap-1.5 text-[0.9375rem]">
      {lines.map(([label, amount]) => (
        <div key={label} className="flex justify-between gap-4">
          <dt className="text-muted">{label}</dt>
          <dd className="font-semibold tabular-nums">{formatMoney(amount)}</dd>
        </div>
      ))}
    </dl>
  );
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
