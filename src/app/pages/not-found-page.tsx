import { NotFound } from '@/ui/feedback/not-found';
import { Page } from '@/ui/layout/page';

export function NotFoundPage() {
  return (
    <Page title="Page not found" width="medium">
      <NotFound title="There is nothing at this address">
        The link may be old, or have been cut short when it was shared.
      </NotFound>
    </Page>
  );
}
