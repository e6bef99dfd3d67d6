import { sdk } from '@/data/remote/sdk';
import { useRemote } from '@/data/remote/use-remote';
import { readFields } from '@/domain/core/fields';
import { DEFAULT_SETTINGS, SETTINGS_ID } from '@/domain/settings/settings';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Page } from '@/ui/layout/page';
import { Announce } from './announce';

export default function MoonPage() {
  const remote = useRemote('moon', async () =>
    readFields(DEFAULT_SETTINGS, await sdk().collection('settings').getOne(SETTINGS_ID)),
  );
  return (
    <Page title="New moon" back={BACK_TO_ADMIN} width="medium">
      <RemoteView remote={remote} failed="Failed to fetch the Hijri months">
        {(settings) => <Announce settings={settings} refresh={remote.retry} />}
      </RemoteView>
    </Page>
  );
}
