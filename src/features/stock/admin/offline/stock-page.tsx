import { Link } from '@tanstack/react-router';
import { Boxes, ChevronRight } from 'lucide-react';
import { formatDay } from '@/domain/core/calendar';
import { matcher } from '@/domain/core/search';
import { countOf, hasClosed, isCounted } from '@/domain/shop/availability';
import { productCover } from '@/domain/shop/pictures';
import { sizesOf, sizesRunningLow } from '@/domain/stock/counts';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { useToday } from '@/features/core/clock';
import { Pager, pageOf } from '@/ui/controls/pager';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';
import { CountBadge } from './count-badge';
import { RefusedWrites } from './refused-writes';
import { type Product, useStock } from './use-stock';

const PAGE_SIZE = 20;

function Row({ product }: { product: Product }) {
  const { id, name, stock, closesOn } = product;
  const today = useToday();
  return (
    <li>
      <Link to="/admin/stock/$id" params={{ id }} className="flex items-center gap-3 p-3 hover:bg-sunken">
        <Picture src={productCover(product)} alt="" className="size-14 shrink-0 rounded-xl" />
        <span className="min-w-0 flex-1">
          <bdi className="font-semibold">{name}</bdi>
          <span className="mt-1 flex flex-wrap gap-1">
            {closesOn && (
              <Badge tone="good">
                Pre-order, {hasClosed(product, today) ? 'closed' : 'closes'} {formatDay(closesOn, today)}
              </Badge>
            )}
            {isCounted(stock)
              ? sizesOf(product).map((size) => <CountBadge key={size} size={size} count={countOf(stock, size)} />)
              : !closesOn && <span className="text-sm text-muted">Not counted</span>}
          </span>
        </span>
        <ChevronRight className="size-5 shrink-0 text-muted" />
      </Link>
    </li>
  );
}

const urgency = (product: Product): number =>
  sizesRunningLow(product).length > 0 ? 2 : isCounted(product.stock) || product.closesOn ? 1 : 0;

export default function StockPage() {
  const { value, pending } = useStock();
  const { page, filters, setPage, setFilter } = useListAddress<'q'>();
  const matches = matcher(filters.q);
  const found = (value?.products ?? []).filter(({ name }) => matches(name)).sort((a, b) => urgency(b) - urgency(a));
  const list = pageOf(found, page, PAGE_SIZE);
  return (
    <Page title="Stock" lead="What is free to sell, by size." back={BACK_TO_ADMIN} width="medium">
      <div className="grid grid-cols-1 gap-4">
        <RefusedWrites writes={value?.refused.filter(({ type }) => type.startsWith('stock.')) ?? []} />
        <SearchField label="Search by name" value={filters.q} onSearch={(text) => setFilter('q', text)} />
        {found.length > 0 ? (
          <ul aria-label="Products" className="card divide-y divide-line overflow-hidden">
            {list.items.map((product) => (
              <Row key={product.id} product={product} />
            ))}
          </ul>
        ) : (
          <Pending why={pending}>
            <Empty icon={Boxes} title={filters.q ? 'No product has that name' : 'The shop has no products yet'} />
          </Pending>
        )}
      </div>
      {list.pages > 1 && <Pager page={list.page} pages={list.pages} onPage={setPage} />}
    </Page>
  );
}
