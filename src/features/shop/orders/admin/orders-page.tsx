import { Package, Printer } from 'lucide-react';
import { type ListQuery, readAll, useList } from '@/data/remote/admin/use-list';
import { useSettings } from '@/data/store/site';
import { tidyPhone } from '@/domain/core/phone';
import { ADMIN_STATUSES, CANCELLED_BY_USER } from '@/domain/shop/order';
import { AdminList } from '@/ui/admin/admin-list';
import { ExportButton } from '@/ui/admin/export-button';
import { ButtonLink, Toolbar } from '@/ui/controls/button';
import { saveFile } from '@/ui/device/save-file';
import { useListAddress } from '@/ui/device/use-list-address';
import { Page } from '@/ui/layout/page';
import type { AdminOrder } from './admin-order';
import { CashSummary } from './cash-summary';
import { ordersCsv } from './export-orders';
import { OrderRow } from './order-row';

const STATUSES = {
  '': 'All orders',
  ...Object.fromEntries(ADMIN_STATUSES.map((status) => [status, status])),
  [CANCELLED_BY_USER]: 'Cancelled by user',
};

/** A phone or order number is found however it is spaced, and with or without Uganda's code. */
function asStored(search = ''): string {
  // Six digits could as well be an order's number.
  if (/^\d{3} ?\d{3}$/.test(search.trim())) return tidyPhone(search);
  return /^[\d\s+-]+$/.test(search) ? tidyPhone(search.replace(/^\s*(\+256\s*0?|256\s*(?=7\d\d))/, '0')) : search;
}

export default function OrdersPage() {
  const { timeZone } = useSettings();
  const { page, filters } = useListAddress<'q' | 'status'>();
  const query: ListQuery = {
    collection: 'orders',
    sort: '-created',
    pageSize: 10,
    searchIn: ['name', 'email', 'phone', 'address', 'number'],
    search: asStored(filters.q),
    where: { status: filters.status },
    page,
  };
  const list = useList<AdminOrder>(query);
  async function exportCsv(): Promise<void> {
    saveFile('orders.csv', await ordersCsv(await readAll<AdminOrder>(query), timeZone));
  }
  const actions = (
    <Toolbar>
      <ButtonLink to="/admin/delivery-list" look="secondary" icon={Printer}>
        Delivery list
      </ButtonLink>
      <ExportButton onExport={exportCsv} />
    </Toolbar>
  );
  return (
    <Page title="Orders" back={{ to: '/admin', label: 'Admin' }} action={actions}>
      <CashSummary />

      <AdminList
        label="Orders"
        remote={list}
        failed="Failed to load orders."
        empty={{ icon: Package, title: 'No matching orders found.' }}
        search={{ label: 'Search', placeholder: 'Name, phone, email, address' }}
        show={{ name: 'status', options: STATUSES }}
      >
        {(order) => <OrderRow order={order} />}
      </AdminList>
    </Page>
  );
}
