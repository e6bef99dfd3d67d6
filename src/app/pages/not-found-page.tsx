import { Compass } from 'lucide-react';
import { ButtonLink } from '@/ui/controls/button';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';

export function NotFoundPage() {
  return (
    <Page title="Page not found" width="medium">
      <Empty
        icon={Compass}
        title="There is nothing at this address"
        action={<ButtonLink to="/">Go to the home page</ButtonLink>}
      >
        The link may be old, or have been cut short when it was shared.
      </Empty>
    </Page>
  );
}
