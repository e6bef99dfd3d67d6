import { Package } from 'lucide-react';
import { useState } from 'react';
import { ButtonLink } from '@/ui/controls/button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { Empty, Pending } from '@/ui/feedback/states';
import { Section } from '@/ui/layout/section';
import { OwnOrderCard } from './own-order';
import { useOwnOrders } from './use-own-orders';
import { VanishedOrders } from './vanished-orders';
import { WithdrawnOrders } from './withdrawn-orders';

const PAGE_SIZE = 5;

export function OwnOrders() {
  const { value: orders = [], pending } = useOwnOrders();
  const [wanted, setPage] = useState(1);
  const { items, page, pages } = pageOf(orders, wanted, PAGE_SIZE);
  const shop = (
    <ButtonLink to="/halalStyle" look="secondary">
      Browse the shop
    </ButtonLink>
  );
  return (
    <Section title="Your orders">
      <div className="grid grid-cols-1 gap-3">
        <VanishedOrders />
        <WithdrawnOrders shown={orders} />
        {items.map((order) => (
          <OwnOrderCard key={order.writeId} order={order} />
        ))}
        {items.length === 0 && (
          <Pending why={pending}>
            <Empty icon={Package} title="You haven't placed any orders yet." action={shop} />
          </Pending>
        )}
      </div>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </Section>
  );
}
