import { useParams } from '@tanstack/react-router';
import { useServerRecord } from '@/data/admin/use-editor';
import { Restartable } from '@/ui/editing';
import { Page } from '@/ui/page';
import { RemoteView } from '@/ui/remote-view';
import type { Product } from '../product-card';
import { ProductForm } from './product-form';

export default function EditProductPage() {
  const remote = useServerRecord<Product>('products', useParams({ from: '/admins/admin/edit-product/$id' }).id);
  return (
    <Page title="Edit product" back={{ to: '/admin/manageProduct', label: 'Manage products' }} width="medium">
      <RemoteView
        remote={remote}
        failed={remote.failure?.status === 404 ? 'Product not found.' : 'Failed to fetch the product'}
      >
        {(product) => (
          <Restartable key={product.id}>{(restart) => <ProductForm product={product} restart={restart} />}</Restartable>
        )}
      </RemoteView>
    </Page>
  );
}
