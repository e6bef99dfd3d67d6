import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { ProductForm } from './product-form';

export default function UploadPage() {
  return (
    <Page title="Upload product" back={{ to: '/admin', label: 'Admin' }} width="medium">
      <Restartable>{(restart) => <ProductForm restart={restart} />}</Restartable>
    </Page>
  );
}
