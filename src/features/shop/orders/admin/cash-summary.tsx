import { useEffect, useRef } from 'react';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { formatMoney } from '@/domain/core/money';
import type { Cash } from '@/domain/shop/order';
import { toast } from '@/ui/feedback/toast';

/** Totals over all orders, whatever the list's filter. Since it sees them all, it also announces a new order. */
export function CashSummary() {
  const cash = useRemote('cash', () => callServer<Cash>('/api/jamaa/orders/cash', { token: memberToken })).value;
  const newestSeen = useRef<string>(undefined);
  useEffect(() => {
    if (!cash) return;
    newestSeen.current ??= cash.latest;
    if (cash.latest <= newestSeen.current) return;
    newestSeen.current = cash.latest;
    toast.success('New order received!');
  }, [cash]);

  const figures = {
    'Cash due': cash?.due,
    'Cash collected': cash?.collected,
    ...(!!cash?.byMobileMoney && { 'By mobile money': cash.byMobileMoney }),
    ...(!!cash?.refundsDue && { 'Refunds due': cash.refundsDue }),
  };
  return (
    <div className="mb-4">
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-3">
        {Object.entries(figures).map(([label, amount]) => (
          <div key={label} className="card px-3.5 py-3 max-sm:odd:last:col-span-full sm:px-5">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="text-lg font-bold tabular-nums sm:text-2xl">
              {amount === undefined ? '…' : formatMoney(amount)}
            </dd>
          </div>
        ))}
      </dl>
      {!!cash?.unlisted && (
        <p className="mt-2 text-sm text-muted">
          {formatMoney(cash.unlisted)} of this is from the orders of deleted members, which only admins can list.
        </p>
      )}
      {!!cash?.unlistedRefunds && (
        <p className="mt-2 text-sm text-muted">
          {formatMoney(cash.unlistedRefunds)} of the refunds is owed to deleted members. An admin can record those.
        </p>
      )}
    </div>
  );
}
