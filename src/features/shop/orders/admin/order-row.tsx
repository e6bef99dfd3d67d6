import { Mail, MapPin, MessageCircle, MessageSquareText, Phone, Smartphone, TriangleAlert } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { callLink, formatPhone, internationalPhone } from '@/domain/core/phone';
import { lossOfOrder } from '@/domain/shop/deleted-orders';
import { cancelledAfterShipping, formatOrderNumber, statusWords } from '@/domain/shop/order';
import { whyOrderStays } from '@/domain/shop/payment';
import { useMomentFormat } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonAnchor } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { Detail } from '@/ui/layout/detail';
import { History, OrderBill, PaymentBadge, PaymentLines, StatusBadge } from '../order-parts';
import type { AdminOrder } from './admin-order';
import { PaymentControl } from './payment-control';
import { StatusControl } from './status-control';

function Buyer({ order }: { order: AdminOrder }) {
  if (!order.userId) return <p className="text-sm text-muted">The buyer’s account was deleted.</p>;
  const hello = encodeURIComponent(`Assalamu alaikum. This is about your order ${formatOrderNumber(order.number)}.`);
  return (
    <div className="grid grid-cols-1 content-start gap-1 text-sm">
      <p className="text-base font-semibold">
        <bdi>{order.name}</bdi>
      </p>
      <Detail icon={MapPin} label="Where">
        <LinkedText text={order.address || 'Collects at the mosque'} />
      </Detail>
      <Detail icon={Mail} label="Email">
        {order.email}
      </Detail>
      {order.note && (
        <Detail icon={MessageSquareText} label="Note">
          <LinkedText text={order.note} />
        </Detail>
      )}
      <div className="mt-1.5 flex flex-wrap gap-2">
        <ButtonAnchor
          look="secondary"
          icon={Phone}
          href={callLink(order.phone)}
          className="px-3!"
          aria-label={`Call ${formatPhone(order.phone)}`}
        >
          {formatPhone(order.phone)}
        </ButtonAnchor>
        <ButtonAnchor
          look="secondary"
          icon={MessageCircle}
          href={`https://wa.me/${internationalPhone(order.phone)}?text=${hello}`}
          target="_blank"
          rel="noreferrer"
          className="px-3!"
        >
          WhatsApp
        </ButtonAnchor>
      </div>
    </div>
  );
}

export function OrderRow({ order }: { order: AdminOrder }) {
  const moment = useMomentFormat();
  const title = `Order ${formatOrderNumber(order.number)}`;
  return (
    <article aria-label={title} className="grid grid-cols-1 gap-x-8 gap-y-3 p-4 lg:grid-cols-[1fr_1fr_13rem] lg:p-5">
      <header className="flex flex-wrap items-center gap-x-2 gap-y-1 lg:col-span-3">
        <h2 className="text-lg font-bold tabular-nums">{title}</h2>
        <StatusBadge order={order} />
        <PaymentBadge order={order} />
        {order.paymentMethod === 'mobile' && <Badge icon={Smartphone}>Mobile money</Badge>}
        {cancelledAfterShipping(order) && (
          <Badge tone="gold" icon={TriangleAlert}>
            {order.handover === 'collection' ? 'Cancelled when ready' : 'Cancelled after shipping'}
          </Badge>
        )}
        {order.recovered && <Badge tone="gold">Recovered after a restore</Badge>}
        <p className="text-sm text-muted max-sm:w-full sm:ml-auto">{moment(order.created)}</p>
      </header>
      <Buyer order={order} />
      <div>
        <OrderBill order={order} />
        <PaymentLines order={order} />
      </div>
      <div className="grid grid-cols-1 content-start gap-2">
        <StatusControl order={order} />
        <PaymentControl order={order} />
      </div>
      <div className="-my-2 flex items-start justify-between gap-2 lg:col-span-3">
        <div className="min-w-0">
          <History
            steps={order.auditTrail.map((step) => ({ ...step, what: statusWords({ ...order, status: step.what }) }))}
          />
        </div>
        {!whyOrderStays(order) && (
          <DeleteButton
            what="order"
            name={title}
            warning={lossOfOrder(order)}
            done="Order deleted successfully"
            failed="Failed to delete order"
            onDelete={() => deleteRecord('orders', order.id)}
          />
        )}
      </div>
    </article>
  );
}
