import { CloudUpload, MapPin, MessageSquareText } from 'lucide-react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { formatMoney } from '@/domain/core/money';
import { CANCELLED_BY_USER, formatOrderNumber, isOpen, type Step, statusWords } from '@/domain/shop/order';
import { useMomentFormat } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { Detail } from '@/ui/layout/detail';
import { History, OrderBill, PaymentBadge, PaymentLines, StatusBadge } from './order-parts';
import { PaymentPrompt } from './pay-order';
import { RefusedOrder } from './refused-order';
import type { OwnOrder } from './use-own-orders';

function describeStep(
  { at, status, reason }: Step,
  index: number,
  { handover }: OwnOrder,
): { at: string; what: string } {
  if (index === 0) return { at, what: 'Received' };
  return {
    at,
    what:
      status === CANCELLED_BY_USER
        ? 'Cancelled by you'
        : [statusWords({ status, handover }), reason].filter(Boolean).join(': '),
  };
}

function CancelButton({ order, title }: { order: OwnOrder; title: string }) {
  const [busy, run] = useAction('Failed to cancel order.');
  async function cancel(): Promise<void> {
    const where = order.handover === 'collection' ? 'ready to collect' : 'already on its way';
    const refund = order.paid > 0 ? ` The shop will owe you ${formatMoney(order.paid)}.` : '';
    const message = `${title} will be cancelled${order.status === 'Shipped' ? `, though it is ${where}` : ''}.${refund}`;
    if (!(await confirm({ title: 'Cancel this order?', message, confirm: 'Cancel order', cancel: 'Keep order' })))
      return;
    // An unconfirmed order leaves the outbox at once. The server is still told, in case only its reply was lost.
    await submitWrite('order.cancel', { order: order.writeId }, { replaces: order.writeId });
  }
  return (
    <Button look="quietDanger" busy={busy} className="-mr-3 shrink-0 text-sm" onClick={() => run(cancel)}>
      Cancel order
    </Button>
  );
}

/** With `hasPanel`, the screen shows how to pay, so the card does not lead there. */
export function OwnOrderCard({ order, hasPanel = false }: { order: OwnOrder; hasPanel?: boolean }) {
  const moment = useMomentFormat();
  const { unsent, cancelling, cancelRefusal } = order;
  const status = cancelling === 'received' && isOpen(order.status) ? CANCELLED_BY_USER : order.status;
  const refused = unsent?.state === 'refused';
  const title = order.number ? `Order ${formatOrderNumber(order.number)}` : 'Your order';
  return (
    <article aria-label={title} className="card grid grid-cols-1 gap-3 p-4 sm:p-5">
      <header className="flex flex-wrap items-start justify-between gap-2">
        <div>
          <p className="font-bold tabular-nums">{title}</p>
          <p className="text-sm text-muted">{moment(order.created)}</p>
        </div>
        {!unsent && (
          <div className="flex flex-wrap gap-1.5">
            <StatusBadge order={{ ...order, status }} />
            {status === order.status && <PaymentBadge order={order} />}
          </div>
        )}
        {unsent &&
          (refused ? <Badge tone="danger">Not placed</Badge> : <Badge icon={CloudUpload}>Saved on this phone</Badge>)}
      </header>
      {refused && <RefusedOrder write={unsent} />}
      {status === CANCELLED_BY_USER && <p className="font-semibold text-danger">You cancelled this order</p>}
      {status === 'Cancelled' && (
        <Notice tone="warning" title="The shop cancelled this order">
          {order.cancelReason && (
            <bdi>
              <LinkedText text={order.cancelReason} />
            </bdi>
          )}
        </Notice>
      )}
      {cancelling === 'waiting' && isOpen(status) && (
        <Notice icon={CloudUpload} title="Your cancellation is saved on this phone">
          The order stands until the shop receives it.
        </Notice>
      )}
      {cancelRefusal && <Refused reason={cancelRefusal.message} onDiscard={() => discardWrite(cancelRefusal.id)} />}
      {refused && <p className="eyebrow text-muted">What you had ordered</p>}
      <div>
        <OrderBill order={order} />
        <PaymentLines order={order} />
      </div>
      <PaymentPrompt order={order} hasPanel={hasPanel} />
      <div className="grid grid-cols-1 gap-1 text-sm">
        <Detail icon={MapPin} label="Where">
          {order.address || 'Collect at the mosque'}
        </Detail>
        {order.note && (
          <Detail icon={MessageSquareText} label="Note">
            {order.note}
          </Detail>
        )}
      </div>
      <div className="-my-1 flex items-start justify-between gap-2">
        <div className="min-w-0">
          <History steps={order.history.map((step, index) => describeStep(step, index, order))} />
        </div>
        {isOpen(status) && !cancelling && !refused && <CancelButton order={order} title={title} />}
      </div>
    </article>
  );
}
