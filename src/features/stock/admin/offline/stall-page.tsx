import { ShoppingBag } from 'lucide-react';
import { useState } from 'react';
import { useMember } from '@/data/session/session';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import { matcher } from '@/domain/core/search';
import { countOf, isCounted, leftOf } from '@/domain/shop/availability';
import { describeLine, itemsTotal } from '@/domain/shop/basket';
import { productCover } from '@/domain/shop/pictures';
import type { ShownSale } from '@/domain/stock/overlay';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Empty, Pending } from '@/ui/feedback/states';
import { SearchBox } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';
import { changeBasket, useBasket } from './basket';
import { RefusedWrites } from './refused-writes';
import { SaleDialog } from './sale-dialog';
import { SaleRow } from './sale-row';
import { Takings } from './takings';
import { type Product, useStock } from './use-stock';

/** With more products than this there is a search box. */
const AT_A_GLANCE = 12;
const MOST_SHOWN = 48;

const VIEWS = [
  { value: 'sell', label: 'Sell' },
  { value: 'takings', label: 'Takings' },
];

function Left({ product }: { product: Product }) {
  if (!isCounted(product.stock)) return null;
  if (product.sizes.some((size) => countOf(product.stock, size) < 0))
    return <span className="text-xs font-semibold text-danger">Below zero: recount</span>;
  const left = product.sizes.reduce((count, size) => count + leftOf(product, size), 0);
  return <span className="text-xs text-muted">{left > 0 ? `${formatNumber(left)} left` : 'Sold out'}</span>;
}

function Tile({ product, onPick }: { product: Product; onPick(): void }) {
  return (
    <li>
      <button
        type="button"
        onClick={onPick}
        className="card flex size-full flex-col overflow-hidden text-left transition hover:border-primary active:scale-[0.98]"
      >
        <Picture src={productCover(product)} alt="" className="aspect-[2/1] w-full" />
        <span className="flex flex-1 flex-col px-3 py-2">
          <bdi className="line-clamp-2 leading-snug font-semibold">{product.name}</bdi>{' '}
          <span className="mt-auto font-bold text-primary tabular-nums">{formatMoney(product.price)}</span>{' '}
          <Left product={product} />
        </span>
      </button>
    </li>
  );
}

function Sell({ products, sales }: { products: Product[]; sales: ShownSale[] }) {
  const { lines } = useBasket();
  const [search, setSearch] = useState('');
  /** The id of the product that was tapped, or '' for the sale alone. */
  const [open, setOpen] = useState<string>();
  const [me, today] = [useMember()?.id, useToday()];
  const last = sales.find(({ seller, day }) => seller === me && day === today);
  const matches = matcher(search);
  const found = products.filter(({ name }) => matches(name)).sort((a, b) => Number(b.inStock) - Number(a.inStock));
  function pick({ id, name, price, sizes }: Product): void {
    const [size] = sizes;
    if (size && sizes.length === 1) changeBasket({ productId: id, name, price, size }, 1);
    setOpen(id);
  }
  return (
    <>
      {lines.length > 0 && open === undefined && (
        <div className="card sticky top-16 z-10 flex items-center gap-3 border-primary p-3 pl-4 shadow-raised lg:top-20">
          <p className="min-w-0 flex-1">
            <b className="tabular-nums">{formatMoney(itemsTotal(lines))}</b>
            <bdi className="line-clamp-2 text-sm text-muted">{lines.map(describeLine).join(', ')}</bdi>
          </p>
          <Button onClick={() => setOpen('')}>Take payment</Button>
        </div>
      )}
      {lines.length === 0 && last && (
        <ul aria-label="Last sale" className="card">
          <SaleRow key={last.id} sale={last} isLast />
        </ul>
      )}
      {(products.length > AT_A_GLANCE || search) && (
        <SearchBox label="Find a product" value={search} onChange={setSearch} />
      )}
      {found.length === 0 ? (
        <Empty icon={ShoppingBag} title={search ? 'No product has that name' : 'The shop has no products yet'} />
      ) : (
        <ul aria-label="Products" className="two-columns gap-3 sm:grid-cols-3 lg:grid-cols-5">
          {found.slice(0, MOST_SHOWN).map((product) => (
            <Tile key={product.id} product={product} onPick={() => pick(product)} />
          ))}
        </ul>
      )}
      {found.length > MOST_SHOWN && <p className="text-center text-muted">Search to find the others.</p>}
      {open !== undefined && (
        <SaleDialog
          products={products}
          product={products.find(({ id }) => id === open)}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

export default function StallPage() {
  const { value, pending } = useStock();
  const [view, setView] = useState('sell');
  return (
    <Page
      title="Stall"
      back={BACK_TO_ADMIN}
      action={<Choices hideLabel label="Show" options={VIEWS} value={view} onChange={setView} />}
    >
      <Pending why={value?.products.length ? undefined : pending}>
        {value && (
          <div className="grid grid-cols-1 gap-4">
            <RefusedWrites writes={value.refused.filter(({ type }) => type.startsWith('stall.'))} />
            {view === 'sell' ? <Sell products={value.products} sales={value.sales} /> : <Takings sales={value.sales} />}
          </div>
        )}
      </Pending>
    </Page>
  );
}
