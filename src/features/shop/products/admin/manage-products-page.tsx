import { Pencil, Plus, ShoppingBag } from 'lucide-react';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import { formatMoney } from '@/domain/core/money';
import { productCover } from '@/domain/core/pictures';
import { AdminList, AdminRow } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/device/use-list-address';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { type Product, ProductBadges } from '../product-card';

function ProductRow({ product }: { product: Product }) {
  const { id, name } = product;
  const [, run] = useAction('Failed to update stock status');
  async function setStock(inStock: boolean): Promise<void> {
    await saveRecord({ collection: 'products', id, values: { inStock } });
    toast.success(inStock ? 'Marked as Available' : 'Marked as Out of Stock');
  }
  const actions = (
    <>
      <div className="mr-auto pl-1 md:mr-3">
        <Switch
          label="In stock"
          of={name}
          value={product.inStock}
          onChange={(inStock) => run(() => setStock(inStock))}
        />
      </div>
      <ButtonLink to="/admin/edit-product/$id" params={{ id }} look="quiet" icon={Pencil} aria-label={`Edit ${name}`}>
        Edit
      </ButtonLink>
      <DeleteButton
        what="product"
        name={name}
        done="Product deleted"
        failed="Failed to delete product"
        onDelete={() => deleteRecord('products', id)}
      />
    </>
  );
  return (
    <AdminRow
      title={name}
      badges={<ProductBadges product={product} />}
      picture={productCover(product)}
      actions={actions}
    >
      {formatMoney(product.price)} · {product.category} · <bdi>{product.sizes.join(', ')}</bdi>
    </AdminRow>
  );
}

export default function ManageProductsPage() {
  const { page, filters } = useListAddress<'q'>();
  const list = useList<Product>({
    collection: 'products',
    sort: '-created',
    pageSize: 10,
    searchIn: ['name', 'category'],
    search: filters.q,
    page,
  });
  const upload = (
    <ButtonLink to="/admin/upload" icon={Plus} aria-label="Upload product">
      Upload
    </ButtonLink>
  );
  return (
    <Page title="Manage products" back={{ to: '/admin', label: 'Admin' }} action={upload}>
      <AdminList
        label="Products"
        remote={list}
        failed="Failed to fetch products"
        empty={{ icon: ShoppingBag, title: 'No products found.' }}
        search={{ label: 'Search by name or category' }}
      >
        {(product) => <ProductRow product={product} />}
      </AdminList>
    </Page>
  );
}
