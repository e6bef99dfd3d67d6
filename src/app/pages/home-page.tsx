import { useAwaitsOutbox } from '@/data/outbox/use-outbox';
import { useSettings, useSetUp } from '@/data/store/site';
import { greeting } from '@/domain/account/person';
import { useLoaded } from '@/features/core/use-loaded';
import { useProfile } from '@/features/core/use-profile';
import { CountBanner } from '@/features/home/count-banner';
import { Donation } from '@/features/home/donation';
import { ForYouCard } from '@/features/home/for-you-card';
import { BELOW_HERO, Hero } from '@/features/home/hero';
import { Purpose } from '@/features/home/purpose';
import { Salah } from '@/features/home/salah';
import { Supporters } from '@/features/home/supporters';
import { NextPrayer } from '@/features/prayer/next-prayer';
import { AyahOfTheDay } from '@/features/quran/ayah-of-the-day';
import { Later } from '@/ui/layout/later';
import { useScreenHeading } from '@/ui/layout/page';

export function HomePage() {
  const profile = useProfile();
  const ownName = useAwaitsOutbox('profile.update') ? undefined : profile?.name;
  const heading = useScreenHeading();
  const { name, purpose } = useSettings();
  const setUp = useSetUp();
  const own = useLoaded(String(!profile), async () => (profile ? import('./member-home') : undefined)).value;
  return (
    <>
      <Hero headingRef={heading} greeting={greeting(ownName)} name={name} guest={!profile} setUp={setUp}>
        <NextPrayer />
      </Hero>
      <div className={BELOW_HERO}>
        {/* A visitor first needs to know who we are. */}
        {!profile && <Purpose text={purpose} />}
        {profile && (own ? <own.ForYou /> : <ForYouCard />)}
        <Later>
          <AyahOfTheDay />
          {own && <own.MoonNotice />}
          {own && <own.CircleNotices />}
          {own && <own.Announcements />}
          {own && <own.ComingUp />}
          <div className="grid grid-cols-1 gap-8 lg:auto-cols-fr lg:grid-flow-col lg:gap-6">
            {profile && <Purpose text={purpose} />}
            <Salah />
          </div>
          <Supporters />
          <CountBanner guest={!profile} />
          <Donation />
        </Later>
      </div>
    </>
  );
}
