import { useParams } from '@tanstack/react-router';
import { CalendarClock, ShoppingBag } from 'lucide-react';
import { useState } from 'react';
import { useRecord, useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { formatMoney } from '@/domain/core/money';
import { canBeOrdered, hasClosed, leftOf, onlyLeft, wordsForLeft } from '@/domain/shop/availability';
import { lineKey } from '@/domain/shop/basket';
import { useToday } from '@/features/core/clock';
import { LinkedText } from '@/features/core/linked-text';
import { Button, ButtonLink } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Badge } from '@/ui/feedback/badge';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { addToCart, useCart } from '../cart/cart';
import { type Product, ProductBadges, ProductCard } from './product-card';
import { ProductGallery } from './product-gallery';

function Buy({ product }: { product: Product }) {
  const { id, name, price, sizes, closesOn } = product;
  const today = useToday();
  const [chosen, setChosen] = useState('');
  const [asked, setAsked] = useState(false);
  const size = sizes.length === 1 ? sizes[0] : sizes.find((offered) => offered === chosen);
  const inCart = useCart(({ lines }) => lines.some(({ productId }) => productId === id));
  const options = sizes.map((value) => {
    const left = leftOf(product, value);
    return { value, label: [value, wordsForLeft(left)].filter(Boolean).join(' · '), disabled: left === 0 };
  });
  function add(): void {
    setAsked(true);
    if (!size) return;
    const line = { productId: id, name, price, size, quantity: 1 };
    const held = useCart.getState().lines.find((other) => lineKey(other) === lineKey(line))?.quantity ?? 0;
    const left = leftOf(product, size);
    const limit = held >= left ? onlyLeft(left, name, size) : addToCart(line);
    if (limit) toast.warning(limit);
    else toast.success('Added to your cart');
  }
  return (
    <>
      {closesOn && (
        <Notice icon={CalendarClock} title="Pre-order">
          {hasClosed(product, today)
            ? `Orders closed on ${formatDay(closesOn, today)}.`
            : `Order by ${formatDay(closesOn, today)}. It is made after that day.`}
        </Notice>
      )}
      <Choices
        label="Size"
        options={options}
        value={size ?? ''}
        error={asked && !size ? 'Choose a size first.' : undefined}
        onChange={setChosen}
      />
      <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
        <Button icon={ShoppingBag} disabled={!canBeOrdered(product, today)} onClick={add}>
          Add to Cart
        </Button>
        {inCart && (
          <ButtonLink to="/cart" look="secondary">
            View cart
          </ButtonLink>
        )}
      </div>
    </>
  );
}

function Related({ to }: { to: string }) {
  const others = useRecords('products').value?.items.filter(({ id }) => id !== to) ?? [];
  // Each product gets one random rank, so that the suggestions do not reshuffle while the page is open.
  const [lots] = useState(() => new Map<string, number>());
  for (const { id } of others) if (!lots.has(id)) lots.set(id, Math.random());
  const today = useToday();
  const rank = (product: Product): number => (lots.get(product.id) ?? 0) + (canBeOrdered(product, today) ? 0 : 1);
  if (others.length === 0) return null;
  return (
    <Section title="You may also like" className="mt-8">
      <ul className="-mx-4 flex gap-3 overflow-x-auto px-4 py-1 sm:mx-0 sm:grid sm:grid-cols-3 sm:px-1 lg:grid-cols-4 lg:gap-6">
        {others
          .sort((a, b) => rank(a) - rank(b))
          .slice(0, 3)
          .map((product) => (
            <ProductCard key={product.id} product={product} className="shrink-0 max-sm:w-[9rem]" />
          ))}
      </ul>
    </Section>
  );
}

export default function ProductPage() {
  const { id } = useParams({ from: '/members/product/$id' });
  const { value: product, pending } = useRecord('products', id);
  const today = useToday();
  return (
    <Page key={id} title={product?.name ?? 'Product'} back={{ to: '/halalStyle', label: 'Back to Shop' }}>
      {product ? (
        <>
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:gap-10">
            <ProductGallery product={product} />
            <div className="grid grid-cols-1 gap-4">
              <div>
                <div className="flex flex-wrap items-center gap-2">
                  <p className="mr-auto text-2xl font-bold text-primary tabular-nums sm:text-3xl">
                    {formatMoney(product.price)}
                  </p>
                  {canBeOrdered(product, today) && !product.closesOn && <Badge tone="good">Available</Badge>}
                  <ProductBadges product={product} />
                </div>
                <p dir="auto" className="text-muted">
                  <LinkedText text={product.shortDesc} />
                </p>
              </div>
              <Buy product={product} />
              <p dir="auto" className="border-t border-line pt-4 leading-relaxed whitespace-pre-line">
                <LinkedText text={product.longDesc} />
              </p>
            </div>
          </div>
          <Related to={id} />
        </>
      ) : (
        <Pending why={pending}>
          <NotFound title="Product not found." />
        </Pending>
      )}
    </Page>
  );
}
