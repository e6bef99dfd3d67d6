import { Link } from '@tanstack/react-router';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import type { Receipt } from '@/domain/money/claim';
import { formatReceiptNumber } from '@/domain/money/entry';
import { Badge } from '@/ui/feedback/badge';
import type { Giving } from './use-giving';

export function ReceiptList({ giving, receipts }: { giving: Giving; receipts: Receipt[] }) {
  return (
    <ul aria-label="Receipts" className="card divide-y divide-line overflow-hidden">
      {receipts.map((receipt) => (
        <li key={receipt.id}>
          <Link
            to="/give/receipts/$id"
            params={{ id: receipt.id }}
            className="block px-4 py-3 -outline-offset-2 hover:bg-sunken"
          >
            <span className="flex flex-wrap justify-between gap-x-3 font-semibold">
              <bdi className="min-w-0">{giving.purposeOf(receipt)}</bdi>
              <span className={`shrink-0 tabular-nums ${receipt.reversed ? 'text-muted line-through' : ''}`}>
                {formatMoney(receipt.amount)}
              </span>
            </span>
            <span className="flex flex-wrap items-center justify-between gap-x-3 text-sm text-muted">
              {formatDay(receipt.day, giving.today)} · {formatReceiptNumber(receipt.number)}
              {receipt.reversed && <Badge tone="danger">Void</Badge>}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
