import { Link, linkOptions } from '@tanstack/react-router';
import { ShoppingBag } from 'lucide-react';
import { saveRecord } from '@/data/remote/admin/save-record';
import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import { productCover } from '@/domain/shop/pictures';
import { categoriesOf } from '@/domain/shop/product';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { toast } from '@/ui/feedback/toast';
import { type Product, ProductBadges } from '../product-card';

function StockSwitch({ product }: { product: Product }) {
  const { id, name } = product;
  const [, run] = useAction('Failed to update stock status');
  async function setStock(inStock: boolean): Promise<void> {
    await saveRecord({ collection: 'products', id, values: { inStock } });
    toast.success(inStock ? 'Marked as Available' : 'Marked as Out of Stock');
  }
  return (
    <div className="mr-auto pl-1 md:mr-3">
      <Switch label="In stock" of={name} value={product.inStock} onChange={(inStock) => run(() => setStock(inStock))} />
    </div>
  );
}

export default function ManageProductsPage() {
  return (
    <AdminList<Product>
      title="Manage products"
      collection="products"
      singular="product"
      plural="products"
      icon={ShoppingBag}
      whenEmpty="Tap Upload to put the first one in the shop."
      search={{ label: 'Search by name or category' }}
      add={{ link: linkOptions({ to: '/admin/upload' }), label: 'Upload', 'aria-label': 'Upload product' }}
      row={(product) => ({
        title: product.name,
        badges: <ProductBadges product={product} />,
        picture: productCover(product),
        detail: (
          <>
            {formatMoney(product.price)} · {categoriesOf(product).join(', ')} · <bdi>{product.sizes.join(', ')}</bdi> ·{' '}
            <Link to="/admin/stock/$id" params={{ id: product.id }} className="link py-3.5">
              Stock
            </Link>
          </>
        ),
        actions: <StockSwitch product={product} />,
        edit: linkOptions({ to: '/admin/edit-product/$id', params: { id: product.id } }),
        deletable: {
          warning: `With it will go ${counted(product.images.length, 'picture')}. Orders that the shop has received stay, but it can no longer be ordered from a cart. To pause it, switch off In stock instead.`,
          failed: 'Failed to delete product',
        },
      })}
    />
  );
}
