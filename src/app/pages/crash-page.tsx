import type { ErrorComponentProps } from '@tanstack/react-router';
import { CloudOff, TriangleAlert } from 'lucide-react';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';

export function CrashPage({ error }: ErrorComponentProps) {
  const notDownloaded = /dynamically imported module|module script/i.test(String(error));
  // Both reload the page: a browser caches a failed import, and after a crash the app's state may be wrong.
  const ways = (
    <>
      <Button onClick={() => location.reload()}>Try again</Button>
      <ButtonAnchor look="secondary" href="/">
        Go to the home page
      </ButtonAnchor>
    </>
  );
  return (
    <Page title={notDownloaded ? 'You are offline' : 'Something went wrong'} width="medium">
      {notDownloaded ? (
        <Empty icon={CloudOff} title="This screen needs a connection" action={ways}>
          It has not been downloaded to this phone.
        </Empty>
      ) : (
        <Empty icon={TriangleAlert} title="This screen could not be shown" action={ways}>
          Whatever is saved on this phone is still there.
        </Empty>
      )}
    </Page>
  );
}
