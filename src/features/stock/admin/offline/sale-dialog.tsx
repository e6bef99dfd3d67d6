import { Banknote, Minus, Plus, Smartphone } from 'lucide-react';
import { useSettings } from '@/data/store/site';
import { useRecords } from '@/data/store/use-records';
import { formatMoney } from '@/domain/core/money';
import { formatPhone } from '@/domain/core/phone';
import { countOf, isCounted } from '@/domain/shop/availability';
import { itemsTotal, type Line, lineKey } from '@/domain/shop/basket';
import { describeCount } from '@/domain/stock/counts';
import type { Method } from '@/domain/stock/records';
import { NETWORKS, waysToPay } from '@/features/core/pay/ways-to-pay';
import { Button, IconButton } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Dialog } from '@/ui/feedback/dialog';
import { toast } from '@/ui/feedback/toast';
import { changeBasket, emptyBasket, sellBasket, useBasket } from './basket';
import type { Product } from './use-stock';

/** A size that is sold out can still be tapped: if it is on the table, the count was wrong. */
function Sizes({ product: { id, name, price, sizes, stock } }: { product: Product }) {
  return (
    <fieldset className="grid min-w-0 grid-cols-[repeat(auto-fit,minmax(3.75rem,1fr))] gap-2">
      <legend className="mb-2 text-sm text-muted">Tap a size · {formatMoney(price)} each</legend>
      {sizes.map((size) => (
        <Button
          key={size}
          look="secondary"
          className="min-h-16 flex-col gap-0! px-1!"
          onClick={() => changeBasket({ productId: id, name, price, size }, 1)}
        >
          <bdi className="text-lg wrap-anywhere">{size}</bdi>{' '}
          {isCounted(stock) && (
            <span className="text-xs font-normal text-muted">{describeCount(countOf(stock, size))}</span>
          )}
        </Button>
      ))}
    </fieldset>
  );
}

function BasketLine({ line, product }: { line: Line; product: Product | undefined }) {
  const { name, size, quantity } = line;
  const isShort = product && isCounted(product.stock) && countOf(product.stock, size) < quantity;
  return (
    <li className="split items-center py-1">
      <p className="leading-snug">
        <bdi className="font-semibold">{name}</bdi> (<bdi>{size}</bdi>)
        {isShort && (
          <span className="block text-sm text-gilt">More than are counted. Are they set aside for an order?</span>
        )}
      </p>
      <div className="flex items-center gap-1">
        <IconButton icon={Minus} label={`One fewer ${name} (${size})`} onClick={() => changeBasket(line, -1)} />
        <span className="min-w-5 text-center font-semibold tabular-nums">{quantity}</span>
        <IconButton icon={Plus} label={`One more ${name} (${size})`} onClick={() => changeBasket(line, 1)} />
      </div>
    </li>
  );
}

function Numbers() {
  const ways = waysToPay(useRecords('bookAccounts').value?.items ?? [], useSettings());
  if (ways.length === 0) return null;
  return (
    <p className="text-center text-sm text-muted">
      {ways.map(({ network, to, isMerchant }) => (
        <span key={`${network} ${to}`} className="block">
          {network ? NETWORKS[network].name : 'Send to'} {isMerchant && 'merchant code '}
          <b className="text-ink tabular-nums">{isMerchant ? to : formatPhone(to)}</b>
        </span>
      ))}
    </p>
  );
}

interface Props {
  /** The one that was tapped, if any. */
  product: Product | undefined;
  products: Product[];
  onClose(): void;
}

export function SaleDialog({ product, products, onClose }: Props) {
  const { lines } = useBasket();
  const [, run] = useAction('The sale was not saved');
  const total = formatMoney(itemsTotal(lines));
  const isEmpty = lines.length === 0;
  const sell = (method: Method) =>
    run(async () => {
      await sellBasket(method);
      navigator.vibrate?.(40);
      toast.success(`Sold for ${total}`);
      onClose();
    });
  function cancel(): void {
    emptyBasket();
    onClose();
  }
  return (
    <Dialog title={product && product.sizes.length > 1 ? product.name : 'This sale'} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {product && product.sizes.length > 1 && <Sizes product={product} />}
        {/* As high as one line, so that the first size moves no button. */}
        <ul aria-label="This sale" className="min-h-13 divide-y divide-line">
          {lines.map((line) => (
            <BasketLine key={lineKey(line)} line={line} product={products.find(({ id }) => id === line.productId)} />
          ))}
          {isEmpty && <li className="py-3.5 text-muted">Nothing yet</li>}
        </ul>
        <p
          aria-live="polite"
          className="flex flex-wrap items-baseline justify-between gap-x-3 border-t border-line pt-3 font-semibold"
        >
          Total <span className="text-2xl font-bold tabular-nums">{total}</span>
        </p>
        <div className="grid grid-cols-2 gap-2 *:min-h-18 *:flex-col *:gap-1 *:px-1">
          <Button icon={Banknote} disabled={isEmpty} onClick={() => sell('cash')}>
            Cash
          </Button>
          <Button icon={Smartphone} look="gold" disabled={isEmpty} onClick={() => sell('mobile')}>
            Mobile money
          </Button>
        </div>
        <Numbers />
        <div className="-mx-3 -mb-2 flex flex-wrap justify-between">
          <Button look="quietDanger" onClick={cancel}>
            Cancel sale
          </Button>
          <Button look="quiet" onClick={onClose}>
            Add an item
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
