import { Link } from '@tanstack/react-router';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { canBeOrdered, FEW, hasClosed, leftOf, wordsForLeft } from '@/domain/shop/availability';
import { productCover } from '@/domain/shop/pictures';
import { useToday } from '@/features/core/clock';
import { classes } from '@/ui/classes';
import { Badge } from '@/ui/feedback/badge';
import { Picture } from '@/ui/media/picture';

export type Product = RecordOf<'products'>;

export function ProductBadges({ product }: { product: Product }) {
  const today = useToday();
  const left = product.sizes.reduce((count, size) => count + leftOf(product, size), 0);
  function availability() {
    if (hasClosed(product, today)) return <Badge>Orders closed</Badge>;
    if (!canBeOrdered(product, today)) return <Badge tone="danger">Out of Stock</Badge>;
    if (left <= FEW) return <Badge tone="gold">{wordsForLeft(left)}</Badge>;
    return product.closesOn && <Badge tone="gold">Pre-order</Badge>;
  }
  return (
    <>
      {availability()}
      {product.sample && <Badge>Sample</Badge>}
    </>
  );
}

export function ProductCard({ product, className }: { product: Product; className?: string }) {
  const isOnSale = canBeOrdered(product, useToday());
  return (
    <li className={className}>
      <Link
        to="/product/$id"
        params={{ id: product.id }}
        className="card relative flex h-full flex-col overflow-hidden transition hover:border-primary"
      >
        <Picture src={productCover(product)} alt="" className={classes('aspect-square', !isOnSale && 'opacity-60')} />
        <span className="flex flex-1 flex-col p-3">
          <span dir="auto" className="line-clamp-2 leading-snug font-semibold">
            {product.name}
          </span>
          <span dir="auto" className="mt-0.5 line-clamp-1 text-sm text-muted">
            {product.shortDesc}
          </span>
          <span className="mt-auto pt-1.5 font-bold text-primary tabular-nums">{formatMoney(product.price)}</span>
        </span>
        <span className="absolute top-2 left-2 flex flex-wrap gap-1">
          <ProductBadges product={product} />
        </span>
      </Link>
    </li>
  );
}
