import { createMemoryHistory, createRootRoute, createRouter, RouterContextProvider } from '@tanstack/react-router';
import { renderToStaticMarkup } from 'react-dom/server';
import { greeting } from '@/domain/account/person';
import type { PrayerGlance } from '@/domain/prayer/glance';
import { BELOW_HERO, Hero } from '@/features/home/hero';
import { Purpose } from '@/features/home/purpose';
import { NextPrayerCard } from '@/features/prayer/next-prayer-card';

const SOME_DAYS_ONLY = ['half', 'iqama', 'fast'];
const BLANK = new Proxy({}, { get: (_, slot: string) => (SOME_DAYS_ONLY.includes(slot) ? '' : '\u00a0') });

/**
 * Run by the build: the top of a visitor's home, with no times. A first visit shows it while the first paint's script
 * downloads. The server fills in the association's name and purpose.
 */
export function renderWelcome(): string {
  const router = createRouter({ routeTree: createRootRoute(), history: createMemoryHistory() });
  return renderToStaticMarkup(
    <RouterContextProvider router={router}>
      <div className="deep h-14 lg:h-16" />
      <Hero greeting={greeting(undefined)} name="__SITE_NAME__" guest setUp={[]}>
        <NextPrayerCard glance={BLANK as PrayerGlance} isAway={false} onBack={() => undefined} />
      </Hero>
      <div className={BELOW_HERO}>
        <Purpose text="__SITE_PURPOSE__" />
      </div>
    </RouterContextProvider>,
  );
}
