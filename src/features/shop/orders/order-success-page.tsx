import { useSearch } from '@tanstack/react-router';
import { CircleCheck, CloudUpload, Package } from 'lucide-react';
import { useWrites } from '@/data/outbox/use-outbox';
import { useSession } from '@/data/session/session';
import { useOnline } from '@/data/sync/status';
import { isOpen, nextStep } from '@/domain/shop/order';
import { ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { OwnOrderCard } from './own-order';
import { PayOrder } from './pay-order';
import { type OwnOrder, useOwnOrders } from './use-own-orders';
import { VanishedOrders } from './vanished-orders';
import { WithdrawnOrders } from './withdrawn-orders';

function titleOf(order: OwnOrder | undefined): string {
  if (order?.unsent) return order.unsent.state === 'refused' ? 'Please check your order' : 'Not confirmed yet';
  return order && isOpen(order.status) && !order.cancelling ? 'Thank you for your order' : 'Your order';
}

function WhatHappensNext({ order }: { order: OwnOrder }) {
  const online = useOnline();
  const expired = useSession((session) => session.expired);
  if (order.unsent?.state === 'waiting') {
    const closed =
      'SyncManager' in window
        ? '. Your phone will also try with the app closed; open it later to check'
        : ' and this app is open';
    const when = online ? 'Sending it now.' : `It goes by itself when you are back online${closed}.`;
    return (
      <Notice tone="warning" icon={CloudUpload} title="Your order is saved on this phone">
        The shop has not confirmed it yet. {expired ? 'Sign in again to send it.' : when}
      </Notice>
    );
  }
  if (order.unsent || order.cancelling || order.status !== 'Pending') return null;
  return (
    <Notice icon={CircleCheck} title="The shop has received it">
      {nextStep(order.handover, order.phone)}
    </Notice>
  );
}

function PaymentNotice({ order }: { order: OwnOrder }) {
  const asked = useWrites('order.place').find(({ id }) => id === order.writeId)?.payload.paymentMethod;
  if (asked !== 'mobile') return null;
  if (order.unsent?.state === 'waiting')
    return <Notice title="Do not pay yet">You are shown how to pay once the shop has accepted your order.</Notice>;
  if (order.paymentMethod === 'mobile' || order.payment !== 'unpaid') return null;
  return (
    <Notice tone="warning" title="Please pay in cash">
      The shop stopped taking mobile money before your order arrived. The order stands.
    </Notice>
  );
}

export default function OrderSuccessPage() {
  const { order: id } = useSearch({ from: '__root__' });
  const { value: orders, pending } = useOwnOrders();
  const order = orders?.find(({ writeId }) => !id || writeId === id);
  return (
    <Page title={titleOf(order)} width="medium">
      <div className="grid grid-cols-1 gap-4">
        <VanishedOrders />
        {orders && <WithdrawnOrders shown={orders} />}
        {order && <WhatHappensNext order={order} />}
        {order && <PaymentNotice order={order} />}
        {order && <PayOrder order={order} />}
        {order ? (
          <OwnOrderCard order={order} hasPanel />
        ) : (
          <Pending why={pending}>
            <Empty icon={Package} title={id ? 'This order is no longer here' : "You haven't placed any orders yet."} />
          </Pending>
        )}
        <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
          <ButtonLink to="/halalStyle">Back to Shop</ButtonLink>
          <ButtonLink to="/profile" look="secondary">
            Your orders
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
