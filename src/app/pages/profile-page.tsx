import { ProfileCard } from '@/features/account/profile-card';
import { OwnOrders } from '@/features/orders/own-orders';
import { Page } from '@/ui/page';

export default function ProfilePage() {
  return (
    <Page title="Profile">
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_3fr] lg:gap-10">
        <ProfileCard />
        <OwnOrders />
      </div>
    </Page>
  );
}
