import { CloudUpload } from 'lucide-react';
import { useWrites } from '@/data/outbox/use-outbox';
import { Notice } from '@/ui/feedback/notice';
import type { OwnOrder } from './use-own-orders';

/** An order cancelled before it was confirmed leaves no card, yet it may have reached the shop. */
export function WithdrawnOrders({ shown }: { shown: OwnOrder[] }) {
  const waiting = useWrites('order.cancel').filter(({ state }) => state === 'waiting');
  if (waiting.every(({ payload }) => shown.some(({ writeId }) => writeId === payload.order))) return null;
  return (
    <Notice icon={CloudUpload} title="Your cancellation is saved on this phone">
      The order will not be sent. If it had already reached the shop, it stands until you are back online.
    </Notice>
  );
}
