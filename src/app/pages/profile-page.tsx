import { AccountActions } from '@/features/account/account-actions';
import { ProfileCard } from '@/features/account/profile-card';
import { ContactForm } from '@/features/messages/contact-form';
import { OwnMessages } from '@/features/messages/own-messages';
import { OwnDetails } from '@/features/register/own-details';
import { OwnOrders } from '@/features/shop/orders/own-orders';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';

export default function ProfilePage() {
  return (
    <Page title="Profile">
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr] lg:gap-x-10">
        <div className="grid grid-cols-1 gap-6">
          <ProfileCard />
          <OwnDetails />
        </div>
        <div className="grid grid-cols-1 gap-6 lg:row-span-2">
          <OwnOrders />
          <Section title="Write to the committee">
            <ContactForm />
          </Section>
          <OwnMessages />
        </div>
        <AccountActions />
      </div>
    </Page>
  );
}
