import { Link } from '@tanstack/react-router';
import { Minus, Plus } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { LIMITS } from '@/domain/core/limits';
import { formatMoney } from '@/domain/core/money';
import { leftOf, wordsForLeft } from '@/domain/shop/availability';
import { itemsTotal, type Line, lineKey, otherSizes, withSize } from '@/domain/shop/basket';
import { productCover } from '@/domain/shop/pictures';
import { Button, ButtonLink, IconButton } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { confirm } from '@/ui/feedback/confirm';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';
import { Bill } from '../bill';
import type { Product } from '../products/product-card';
import { setCartLines, setQuantity, useCart } from './cart';
import { CartChanges, EmptyCart, useCartReview } from './cart-review';

function CartLine({ line, product }: { line: Line; product: Product | undefined }) {
  const { productId, name, size, price, quantity } = line;
  const sizes = otherSizes(line, product);
  const left = leftOf(product ?? {}, size);
  return (
    <li className="flex flex-wrap gap-3 p-3">
      <Picture src={productCover(product)} alt="" className="size-20 shrink-0 rounded-xl" />
      <div className="min-w-0 grow basis-[9rem]">
        <Link to="/product/$id" params={{ id: productId }} dir="auto" className="font-semibold">
          {name}
        </Link>
        <p className="text-sm text-muted">
          <bdi>{size}</bdi> · {formatMoney(price)} each
          {wordsForLeft(left) && <span className="block font-semibold text-gilt">{wordsForLeft(left)}</span>}
        </p>
        {sizes.length > 0 && (
          <Choices
            label="Choose another size"
            options={plainOptions(sizes)}
            value=""
            className="my-2"
            onChange={(chosen) => setCartLines(withSize(useCart.getState().lines, line, chosen))}
          />
        )}
        <div className="mt-1.5 flex flex-wrap items-center justify-between">
          <div className="flex items-center rounded-xl border border-line">
            <IconButton
              icon={Minus}
              label={`One fewer ${name}`}
              disabled={quantity <= 1}
              onClick={() => setQuantity(line, quantity - 1)}
            />
            <output aria-label={`Quantity of ${name}`} className="min-w-6 text-center font-semibold tabular-nums">
              {quantity}
            </output>
            <IconButton
              icon={Plus}
              label={`One more ${name}`}
              disabled={quantity >= Math.min(left, LIMITS.quantity)}
              onClick={() => setQuantity(line, quantity + 1)}
            />
          </div>
          <Button
            look="quietDanger"
            className="text-sm"
            aria-label={`Remove ${name}`}
            onClick={() => setQuantity(line, 0)}
          >
            Remove
          </Button>
        </div>
      </div>
    </li>
  );
}

async function clearCart(): Promise<void> {
  const names = new Intl.ListFormat('en-GB').format(new Set(useCart.getState().lines.map(({ name }) => name)));
  const question = { title: 'Clear your cart?', message: `${names} will be taken out.`, confirm: 'Clear Cart' };
  if (await confirm(question)) setCartLines([]);
}

export default function CartPage() {
  const { transportFee, allowCollection } = useSettings();
  const { basket, review, product } = useCartReview({ handover: 'delivery', fee: transportFee });
  const total = itemsTotal(basket.lines);
  const bill = [
    { label: 'Items', amount: formatMoney(total) },
    { label: allowCollection ? 'Transport, unless you collect' : 'Transport', amount: formatMoney(transportFee) },
    { label: 'Total', amount: formatMoney(total + transportFee) },
  ];
  return (
    <Page title="Your cart" back={{ to: '/halalStyle', label: 'Back to Shop' }}>
      {basket.lines.length === 0 ? (
        <EmptyCart />
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_24rem] lg:gap-8">
          <div className="grid grid-cols-1 gap-4">
            <CartChanges review={review} />
            <ul aria-label="Cart" className="card divide-y divide-line">
              {basket.lines.map((line) => (
                <CartLine key={lineKey(line)} line={line} product={product(line.productId)} />
              ))}
            </ul>
          </div>
          <div className="card grid grid-cols-1 gap-2 p-4 sm:p-6">
            <Bill rows={bill} />
            <ButtonLink to="/checkout" className="mt-2">
              Proceed to Checkout
            </ButtonLink>
            <Button look="quietDanger" onClick={clearCart}>
              Clear Cart
            </Button>
          </div>
        </div>
      )}
    </Page>
  );
}
