import { useRecords } from '@/data/store/use-records';
import { describeCount, sizesRunningLow } from '@/domain/stock/counts';
import { ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';

const MOST_SHOWN = 4;

/** For /admin. The lowest come first. */
export function LowStock() {
  const low = (useRecords('products').value?.items ?? [])
    .flatMap((product) => sizesRunningLow(product).map((count) => ({ ...count, product })))
    .sort((a, b) => a.quantity - b.quantity);
  if (low.length === 0) return null;
  const open = (
    <ButtonLink to="/admin/stock" look="secondary">
      See the stock
    </ButtonLink>
  );
  return (
    <Notice tone="warning" title="Running low" action={open}>
      <ul>
        {low.slice(0, MOST_SHOWN).map(({ product, size, quantity }) => (
          <li key={`${product.id} ${size}`}>
            <bdi>{product.name}</bdi> (<bdi>{size}</bdi>): {describeCount(quantity)}
          </li>
        ))}
        {low.length > MOST_SHOWN && <li>and {low.length - MOST_SHOWN} more</li>}
      </ul>
    </Notice>
  );
}
