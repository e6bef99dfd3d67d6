import { useState } from 'react';
import { useList } from '@/data/remote/admin/use-list';
import { formatNumber } from '@/domain/core/checks';
import type { MoveType } from '@/domain/stock/records';
import type { ListedMove } from '@/domain/stock/reports';
import { useMomentFormat } from '@/features/core/clock';
import { Pager } from '@/ui/controls/pager';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Section } from '@/ui/layout/section';

const NAMES: Record<MoveType, string> = {
  delivery: 'Delivery',
  recount: 'Recount',
  stop: 'Stopped counting',
  order: 'Order',
  sale: 'Sale at the stall',
  return: 'Return',
};

const signed = (count: number): string => `${count < 0 ? '−' : count > 0 ? '+' : ''}${formatNumber(Math.abs(count))}`;

function MoveRow({ move: { type, size, quantity, change, left, at, note, by } }: { move: ListedMove }) {
  const formatMoment = useMomentFormat();
  const isIdle = change === 0 && type !== 'recount' && type !== 'stop';
  return (
    <li className="flex items-center gap-3 px-4 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-semibold">
          {NAMES[type]} · <bdi>{size}</bdi>
        </p>
        <p className="text-sm text-muted">
          {[formatMoment(at), type === 'recount' && `Counted ${formatNumber(quantity)}`, note, by]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {isIdle && <p className="text-sm text-muted">Not counted yet, or a later recount has seen it.</p>}
      </div>
      <p className="shrink-0 text-right tabular-nums">
        <span className={isIdle ? 'text-muted' : 'font-bold'}>{signed(isIdle ? quantity : change)}</span>
        {!isIdle && type !== 'stop' && (
          <span className={left < 0 ? 'block text-sm font-semibold text-danger' : 'block text-sm text-muted'}>
            {left < 0 ? `${-left} below zero` : `${formatNumber(left)} left`}
          </span>
        )}
      </p>
    </li>
  );
}

export function Moves({ product }: { product: string }) {
  const [page, setPage] = useState(1);
  const route = `/api/jamaa/stock/${product}/moves`;
  const moves = useList<ListedMove>({ collection: 'stockMoves', sort: '', route, page });
  return (
    <Section title="Movements">
      <RemoteView remote={moves} failed="The movements could not be fetched">
        {({ items, page: shown, pages }) => (
          <>
            <ul aria-label="Movements" className="card divide-y divide-line">
              {items.map((move) => (
                <MoveRow key={move.id} move={move} />
              ))}
              {items.length === 0 && <li className="p-4 text-muted">None yet.</li>}
            </ul>
            {pages > 1 && <Pager page={shown} pages={pages} onPage={setPage} />}
          </>
        )}
      </RemoteView>
    </Section>
  );
}
