import { useNavigate } from '@tanstack/react-router';
import type { EntryOf } from '@/data/outbox/entry';
import { nextId } from '@/data/outbox/new-id';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useRecords } from '@/data/store/use-records';
import { changesFrom } from '@/domain/core/merge';
import { formatMoney } from '@/domain/core/money';
import { itemsTotal, type Line, lineKey, otherSizes } from '@/domain/shop/basket';
import { useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';
import { addToCart } from '../cart/cart';
import { openCheckoutDraft } from '../cart/checkout-draft';
import { ChangesNotice } from '../changes-notice';

const itemsIn = (lines: Line[]): number => lines.reduce((count, { quantity }) => count + quantity, 0);

/** An order that the server refused: what changed, and buttons to accept that, change the order or discard it. */
export function RefusedOrder({ write: { id, payload, refusal } }: { write: EntryOf<'order.place'> }) {
  const navigate = useNavigate();
  const profile = useProfile();
  const [busy, run] = useAction('Something went wrong. Try again.');
  const offer = refusal?.review?.offer;
  // One that was to be collected has no address to deliver to.
  const acceptable = offer && offer.lines.length > 0 && offer.handover === payload.handover;
  const products = useRecords('products').value?.items ?? [];
  // What the shop can sell goes back to the cart, and so does a line that only needs another size.
  const forCart = payload.lines.flatMap((line) => {
    const offered = (offer ?? payload).lines.find((other) => lineKey(other) === lineKey(line));
    const product = products.find((other) => other.id === line.productId);
    return offered ?? (otherSizes(line, product).length > 0 ? line : []);
  });

  async function accept(): Promise<void> {
    // The new write's id is derived from the refused one's, so that accepting in two tabs is still one order.
    const order = await submitWrite('order.place', { ...payload, ...offer }, { id: nextId(id), replaces: id });
    await navigate({ to: '/order-success', search: { order }, replace: location.pathname === '/order-success' });
  }
  async function change(): Promise<void> {
    const limit = forCart.map(addToCart).find(Boolean);
    if (limit) toast.warning('Not everything fitted in your cart', limit);
    // What agrees with the profile is left out, so that it follows the profile.
    openCheckoutDraft().save(changesFrom({ ...profile }, payload));
    await navigate({ to: '/cart' });
    await discardWrite(id);
  }
  async function drop(): Promise<void> {
    const question = {
      title: 'Drop this order?',
      message: 'It was not placed, and you owe nothing.',
      confirm: 'Drop order',
      cancel: 'Keep it',
    };
    if (await confirm(question)) await discardWrite(id);
  }

  const ways = (
    <>
      {acceptable && (
        <Button busy={busy} className="w-full" onClick={() => run(accept)}>
          {itemsIn(offer.lines) < itemsIn(payload.lines) ? 'Order the rest' : 'Accept'} ·{' '}
          {formatMoney(itemsTotal(offer.lines) + offer.fee)}
        </Button>
      )}
      {forCart.length > 0 && (
        <Button look="secondary" onClick={() => run(change)}>
          Change order
        </Button>
      )}
      <Button look="quietDanger" onClick={() => run(drop)}>
        Drop order
      </Button>
    </>
  );
  return (
    <ChangesNotice
      title="This order was not placed"
      changes={refusal?.review?.changes ?? [refusal?.message ?? '']}
      action={ways}
    />
  );
}
