import { useProfile } from '@/data/account/use-profile';
import { useSettings } from '@/data/site';
import { greeting } from '@/domain/account';
import { Announcements } from '@/features/announcements/announcements';
import { ComingUp } from '@/features/events/coming-up';
import { CountBanner } from '@/features/home/count-banner';
import { Donation } from '@/features/home/donation';
import { Hero } from '@/features/home/hero';
import { Purpose } from '@/features/home/purpose';
import { Salah } from '@/features/home/salah';
import { Supporters } from '@/features/home/supporters';
import { NextPrayer } from '@/features/prayer/next-prayer';
import { AyahOfTheDay } from '@/features/quran/ayah-of-the-day';
import { useScreenHeading } from '@/ui/page';

export function HomePage() {
  const profile = useProfile();
  const heading = useScreenHeading();
  return (
    <>
      <Hero headingRef={heading} greeting={greeting(profile?.name)} name={useSettings().name} guest={!profile}>
        <NextPrayer />
      </Hero>
      <div className="page grid grid-cols-1 gap-8 pt-5 pb-12 lg:gap-12 lg:pt-10 lg:pb-16">
        <AyahOfTheDay />
        {profile && <Announcements />}
        {profile && <ComingUp />}
        <div className="grid grid-cols-1 gap-8 lg:grid-cols-2 lg:gap-6">
          <Purpose />
          <Salah />
        </div>
        <Supporters />
        <CountBanner guest={!profile} />
        <Donation />
      </div>
    </>
  );
}
