import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { ButtonLink } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { HandoverForm } from './handover-form';
import { AlsoInTheApp, OutsideTheApp } from './handover-lists';
import { usePosts } from './use-posts';

export default function HandoverPage() {
  const posts = usePosts();
  const [done, setDone] = useState(false);
  const seePosts = (
    <ButtonLink to="/admin/posts" look="secondary">
      See the posts
    </ButtonLink>
  );
  return (
    <Page title="Handover" lead="From this committee to the next." back={BACK_TO_ADMIN}>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2 print:block">
        <Section title="The new holders" className="print:hidden">
          {done ? (
            <Notice icon={CircleCheck} title="The posts are handed over" action={seePosts}>
              The rest is still to do by hand.
            </Notice>
          ) : (
            <RemoteView remote={posts} failed="Failed to fetch the posts">
              {(value) => <HandoverForm posts={value} onDone={() => setDone(true)} />}
            </RemoteView>
          )}
        </Section>
        <div className="grid grid-cols-1 gap-6">
          <Section title="Also in the app">
            <AlsoInTheApp />
          </Section>
          <Section title="Outside the app" action={<PrintButton />}>
            <OutsideTheApp />
          </Section>
        </div>
      </div>
    </Page>
  );
}
