import { Package } from 'lucide-react';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { useSettings } from '@/data/store/site';
import { formatLongDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { describeLine, lineKey } from '@/domain/shop/basket';
import { formatOrderNumber, OPEN_STATUSES, statusWords } from '@/domain/shop/order';
import { owedOn } from '@/domain/shop/payment';
import { useToday } from '@/features/core/clock';
import { ExportButton } from '@/ui/admin/export-button';
import { Toolbar } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { saveFile } from '@/ui/device/save-file';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import type { AdminOrder } from './admin-order';
import { ordersCsv } from './export-orders';

function Stop({ order }: { order: AdminOrder }) {
  const notes = [
    order.paid > 0 && owedOn(order) > 0 && `${formatMoney(order.paid)} is paid`,
    order.claimed > 0
      ? `Says they sent ${formatMoney(order.claimed)}`
      : order.paymentMethod === 'mobile' && owedOn(order) > 0 && 'Chose mobile money',
    statusWords(order),
  ];
  return (
    <li className="flex gap-3 p-3 text-sm wrap-anywhere print:px-0">
      <span aria-hidden="true" className="mt-0.5 size-5 shrink-0 rounded border-2 border-edge" />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-x-6 gap-y-1 sm:grid-cols-[3fr_3fr_7rem] print:grid-cols-[3fr_3fr_7rem]">
        <div>
          <p className="font-bold">
            {formatOrderNumber(order.number)} · <bdi>{order.name}</bdi>
          </p>
          <p>{formatPhone(order.phone)}</p>
          <p className="whitespace-pre-line">
            {order.address || (order.userId ? 'Collects at the mosque' : 'No address')}
          </p>
          {order.recovered && <p className="font-bold">Recovered after a restore: ask if it was already delivered.</p>}
          {order.note && <p className="italic">Note: {order.note}</p>}
        </div>
        <ul>
          {order.cartItems.map((line) => (
            <li key={lineKey(line)}>{describeLine(line)}</li>
          ))}
        </ul>
        <p className="font-bold tabular-nums sm:text-right print:text-right">
          {owedOn(order) ? formatMoney(owedOn(order)) : 'Paid'}
          {notes.map(
            (note) =>
              note && (
                <span key={note} className="block font-normal text-muted">
                  {note}
                </span>
              ),
          )}
        </p>
      </div>
    </li>
  );
}

const alphabet = new Intl.Collator('en', { sensitivity: 'base', numeric: true, ignorePunctuation: true });

/** By address, however it is capitalised or spaced, so that a hall's orders are together. Collections come last. */
async function readStops(): Promise<AdminOrder[]> {
  const orders = await readAll<AdminOrder>({ collection: 'orders', sort: 'created', where: { status: OPEN_STATUSES } });
  return orders.sort((a, b) => Number(!a.address) - Number(!b.address) || alphabet.compare(a.address, b.address));
}

export default function DeliveryListPage() {
  const { timeZone } = useSettings();
  const open = useRemote('open orders', readStops);
  const exportCsv = async () => saveFile('deliveries.csv', await ordersCsv(await readStops(), timeZone));
  const tools = (
    <Toolbar>
      <ExportButton onExport={exportCsv} />
      <PrintButton />
    </Toolbar>
  );
  return (
    <Page
      title="Delivery list"
      lead={formatLongDay(useToday())}
      back={{ to: '/admin/orders', label: 'Orders' }}
      action={tools}
    >
      <RemoteView remote={open} failed="Failed to load orders.">
        {(orders) =>
          orders.length === 0 ? (
            <Empty icon={Package} title="Nothing is waiting to be delivered" />
          ) : (
            <>
              <ol aria-label="Deliveries" className="card divide-y divide-line print:rounded-none print:border-x-0">
                {orders.map((order) => (
                  <Stop key={order.id} order={order} />
                ))}
              </ol>
              <p className="mt-3 break-before-avoid text-right font-bold">
                Cash to collect: {formatMoney(orders.reduce((sum, order) => sum + owedOn(order), 0))}
              </p>
            </>
          )
        }
      </RemoteView>
    </Page>
  );
}
