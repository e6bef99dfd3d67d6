import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import { formatDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import type { ShownSale } from '@/domain/stock/overlay';
import { takingsOn } from '@/domain/stock/sale';
import { useToday } from '@/features/core/clock';
import { Pager, pageOf } from '@/ui/controls/pager';
import { Switch } from '@/ui/controls/switch';
import { Empty } from '@/ui/feedback/states';
import { SelectField } from '@/ui/forms/field';
import { SaleRow } from './sale-row';

const PAGE_SIZE = 30;

export function Takings({ sales: all }: { sales: ShownSale[] }) {
  const today = useToday();
  const me = useMember()?.id;
  const [chosen, setChosen] = useState('');
  const [mineOnly, setMineOnly] = useState(false);
  const [page, setPage] = useState(1);
  const day = chosen || today;
  const days = Array.from(new Set([today, ...all.flatMap((sale) => [sale.day, sale.undoneOn || sale.day])]));
  const { cash, mobile, refunds, sales } = takingsOn(day, all, mineOnly ? me : undefined);
  const isShown = (sale: ShownSale): boolean =>
    (sale.day === day && (!mineOnly || sale.seller === me)) ||
    (sale.undoneOn === day && (!mineOnly || sale.undoneBy === me));
  const list = pageOf(all.filter(isShown), page, PAGE_SIZE);
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22rem_1fr] lg:gap-8">
      <section aria-label="Takings" className="card grid grid-cols-1 gap-3 p-4">
        <SelectField label="Day" value={day} onChange={setChosen}>
          {days
            .sort()
            .reverse()
            .map((one) => (
              <option key={one} value={one}>
                {one === today ? 'Today' : formatDay(one, today)}
              </option>
            ))}
        </SelectField>
        <dl className="two-columns gap-2">
          {Object.entries({ Cash: cash, 'Mobile money': mobile }).map(([name, amount]) => (
            <div key={name} className="rounded-xl bg-tint p-3">
              <dt className="text-sm">{name}</dt>
              <dd className="font-bold tabular-nums">{formatMoney(amount)}</dd>
            </div>
          ))}
        </dl>
        <p className="text-sm text-muted">
          {counted(sales, 'sale')}.{refunds > 0 && ` The cash is after ${formatMoney(refunds)} in refunds.`}
        </p>
        {all.some(({ seller }) => seller !== me) && (
          <Switch label="Only mine" value={mineOnly} onChange={setMineOnly} />
        )}
      </section>
      {list.items.length === 0 ? (
        <Empty icon={ReceiptText} title="No sales yet" />
      ) : (
        <div>
          <ul aria-label="Sales" className="card divide-y divide-line">
            {list.items.map((sale) => (
              <SaleRow key={sale.id} sale={sale} />
            ))}
          </ul>
          {list.pages > 1 && <Pager page={list.page} pages={list.pages} onPage={setPage} />}
        </div>
      )}
    </div>
  );
}
