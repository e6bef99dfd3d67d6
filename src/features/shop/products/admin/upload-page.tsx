import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { ProductForm } from './product-form';

export default function UploadPage() {
  return (
    <Page title="Upload product" back={BACK_TO_ADMIN} width="medium">
      <Restartable>{(restart) => <ProductForm restart={restart} />}</Restartable>
    </Page>
  );
}
