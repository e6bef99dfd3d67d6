import { Package, Printer } from 'lucide-react';
import { type ListQuery, readAll } from '@/data/remote/admin/use-list';
import { useSettings } from '@/data/store/site';
import { ADMIN_STATUSES, CANCELLED_BY_USER } from '@/domain/shop/order';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { ExportButton } from '@/ui/admin/export-button';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { saveFile } from '@/ui/device/save-file';
import type { AdminOrder } from './admin-order';
import { CashSummary } from './cash-summary';
import { ordersCsv } from './export-orders';
import { OrderRow } from './order-row';

const STATUSES = [
  { value: '', label: 'All orders' },
  { value: 'unpaid', label: 'Not paid', where: { payment: 'unpaid' } },
  { value: 'refund', label: 'Refund due', where: { payment: 'refund due' } },
  ...ADMIN_STATUSES.map((status) => ({
    value: status,
    label: status === 'Shipped' ? 'Shipped or ready to collect' : status,
    where: { status },
  })),
  { value: CANCELLED_BY_USER, label: 'Cancelled by user', where: { status: CANCELLED_BY_USER } },
];

function OrdersToolbar({ query }: { query: ListQuery }) {
  const { timeZone } = useSettings();
  async function exportCsv(): Promise<void> {
    saveFile('orders.csv', await ordersCsv(await readAll<AdminOrder>(query), timeZone));
  }
  return (
    <Toolbar>
      <ButtonLink to="/admin/delivery-list" look="secondary" icon={Printer}>
        Delivery list
      </ButtonLink>
      <ExportButton onExport={exportCsv} />
    </Toolbar>
  );
}

export default function OrdersPage() {
  return (
    <AdminList<AdminOrder>
      title="Orders"
      collection="orders"
      plural="orders"
      icon={Package}
      whenEmpty="Members’ orders appear here as they are placed."
      words={{ empty: 'No matching orders found.', failed: 'Failed to load orders.' }}
      search={{ placeholder: 'Name, phone, email, address' }}
      filter={{ name: 'status', options: STATUSES }}
      toolbar={(query) => <OrdersToolbar query={query} />}
      above={<CashSummary />}
      card={(order) => <OrderRow order={order} />}
    />
  );
}
