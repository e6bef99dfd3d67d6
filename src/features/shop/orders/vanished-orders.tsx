import { useWrites } from '@/data/outbox/use-outbox';
import { formatOrderNumber } from '@/domain/shop/order';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { useAwaitedOrders } from './awaited-orders';

/** A deleted order leaves no card, and its buyer may get neither the push nor the mail. */
export function VanishedOrders() {
  const { vanished } = useAwaitedOrders();
  const resending = useWrites('order.place').some(({ recovered, state }) => recovered && state !== 'landed');
  if (resending) return null;
  const dismiss = (number: string) =>
    useAwaitedOrders.setState({ vanished: vanished.filter((other) => other !== number) });
  return vanished.map((number) => (
    <Notice
      key={number}
      tone="warning"
      title={`The shop no longer has order ${formatOrderNumber(number)}`}
      action={
        <Button look="secondary" onClick={() => dismiss(number)}>
          OK
        </Button>
      }
    >
      If you were still waiting for it, it will not come, and you owe nothing.
    </Notice>
  ));
}
