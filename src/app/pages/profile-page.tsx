import { ProfileCard } from '@/features/account/profile-card';
import { Page } from '@/ui/page';

export default function ProfilePage() {
  return (
    <Page title="Profile" width="medium">
      <ProfileCard />
    </Page>
  );
}
