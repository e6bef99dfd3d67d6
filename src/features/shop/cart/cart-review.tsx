import { ShoppingBag } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
import { type Basket, type Review, reviewBasket } from '@/domain/shop/basket';
import { useToday } from '@/features/core/clock';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Empty } from '@/ui/feedback/states';
import { ChangesNotice } from '../changes-notice';
import { setCartLines, useCart } from './cart';

/** Compares the cart with the products on the phone. Until they have loaded, it reports no changes. */
export function useCartReview(terms: Pick<Basket, 'handover' | 'fee'>) {
  const { id, lines } = useCart();
  const { value, pending } = useRecords('products');
  const shop = { ...useSettings(), today: useToday() };
  const product = (productId: string) => value?.items.find((candidate) => candidate.id === productId);
  const basket = { ...terms, lines };
  const review = pending ? { changes: [], offer: basket } : reviewBasket(basket, { ...shop, product });
  return { id, basket, review, product };
}

export function CartChanges({ review, onAccept }: { review: Review; onAccept?(offer: Basket): void }) {
  if (review.changes.length === 0) return null;
  function accept(): void {
    setCartLines(review.offer.lines);
    onAccept?.(review.offer);
  }
  return (
    <ChangesNotice
      title="The shop has changed"
      changes={review.changes}
      action={<Button onClick={accept}>Update my cart</Button>}
    />
  );
}

export function EmptyCart() {
  return (
    <Empty
      icon={ShoppingBag}
      title="Your cart is currently empty."
      action={<ButtonLink to="/halalStyle">Browse the shop</ButtonLink>}
    />
  );
}
