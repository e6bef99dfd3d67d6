import { ShoppingBag } from 'lucide-react';
import { useRecords } from '@/data/store/use-records';
import { readAmount } from '@/domain/core/money';
import { matcher } from '@/domain/core/search';
import { CATEGORIES, categoriesOf } from '@/domain/shop/product';
import { ButtonLink } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { Pager, pageOf } from '@/ui/controls/pager';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Pending } from '@/ui/feedback/states';
import { Later, useFirstFew } from '@/ui/layout/later';
import { Page } from '@/ui/layout/page';
import { ProductCard } from './product-card';

const PAGE_SIZE = 12;
const CATEGORY_CHOICES = [{ value: '', label: 'All' }, ...plainOptions(CATEGORIES)];

export default function ShopPage() {
  const { page, filters, setPage, setFilter } = useListAddress<'q' | 'max' | 'category'>();
  const matches = matcher(filters.q);
  const category = CATEGORIES.find((known) => known === filters.category) ?? '';
  const max = filters.max?.trim() ? readAmount('Max price', filters.max, 0) : undefined;
  const unfiltered = page === 1 && !filters.q?.trim() && !category && !max;
  const { value, pending } = useRecords('products', { reversed: true }, { startIsEnough: unfiltered });
  const matching = (value?.items ?? []).filter(
    (product) =>
      matches(product.name, product.shortDesc) &&
      (!category || categoriesOf(product).includes(category)) &&
      (!max || max.problem !== undefined || product.price <= max.amount),
  );
  const list = pageOf(matching, page, PAGE_SIZE);
  const shown = useFirstFew(list.items, 4);
  const isEmpty = value?.total === 0 && !pending;
  const showAll = value?.total ? (
    <ButtonLink to="/halalStyle" look="secondary">
      Clear the filters
    </ButtonLink>
  ) : undefined;

  return (
    <Page title="Shop" lead="Clothing and prayer items. You can pay when you get them.">
      {!isEmpty && (
        <search className="mb-5 grid grid-cols-[3fr_2fr] items-start gap-3 lg:grid-cols-[1fr_12rem_auto] lg:gap-4">
          <SearchField label="Search" value={filters.q} onSearch={(text) => setFilter('q', text)} />
          <SearchField
            label="Max price"
            type="text"
            inputMode="numeric"
            placeholder="UGX"
            error={max?.problem}
            value={filters.max}
            onSearch={(text) => setFilter('max', text)}
          />
          <Choices
            hideLabel
            label="Category"
            className="max-lg:col-span-2 lg:mt-7"
            options={CATEGORY_CHOICES}
            value={category}
            onChange={(chosen) => setFilter('category', chosen)}
          />
        </search>
      )}
      {list.items.length > 0 ? (
        <>
          <ul
            data-lead=""
            aria-label="Products"
            className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 sm:grid-cols-3 lg:grid-cols-4 lg:gap-6"
          >
            {shown.map((product) => (
              <ProductCard key={product.id} product={product} />
            ))}
          </ul>
          <Later>{list.pages > 1 && <Pager page={list.page} pages={list.pages} onPage={setPage} />}</Later>
        </>
      ) : (
        <Pending why={pending}>
          <Empty icon={ShoppingBag} title="No products found. Soon We will Upload..." action={showAll} />
        </Pending>
      )}
    </Page>
  );
}
