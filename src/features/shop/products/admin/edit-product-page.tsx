import { useParams } from '@tanstack/react-router';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { Editing } from '@/ui/admin/editing';
import { Page } from '@/ui/layout/page';
import type { Product } from '../product-card';
import { ProductForm } from './product-form';

export default function EditProductPage() {
  const { id } = useParams({ from: '/officers/admin/edit-product/$id' });
  const remote = useServerRecord<Product>('products', id);
  return (
    <Page title="Edit product" back={{ to: '/admin/manageProduct', label: 'Manage products' }} width="medium">
      <Editing
        id={id}
        remote={remote}
        failed={remote.failure?.status === 404 ? 'Product not found.' : 'Failed to fetch the product'}
      >
        {(product, restart) => <ProductForm product={product} restart={restart} />}
      </Editing>
    </Page>
  );
}
