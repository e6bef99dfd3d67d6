import { createMemoryHistory, createRootRoute, createRouter, RouterContextProvider } from '@tanstack/react-router';
import { renderToStaticMarkup } from 'react-dom/server';
import { greeting } from '@/domain/account/person';
import { BELOW_HERO, Hero } from '@/features/home/hero';
import { Purpose } from '@/features/home/purpose';
import { NextPrayerCard } from '@/features/prayer/next-prayer-card';
import { Loading } from '@/ui/feedback/states';
import { Frame } from '../shell/frame';
import type { Viewer } from '../shell/header';

// The server writes the association's name over this.
const NAME = '__SITE_NAME__';

function render(viewer: Viewer): string {
  const router = createRouter({
    routeTree: createRootRoute(),
    history: createMemoryHistory({ initialEntries: ['/-'] }),
  });
  return renderToStaticMarkup(
    <RouterContextProvider router={router}>
      <Frame name={NAME} viewer={viewer}>
        <div data-first-paint="home">
          <Hero greeting={greeting(undefined)} name={NAME} guest={viewer === 'guest'}>
            <NextPrayerCard />
          </Hero>
          {viewer === 'guest' && (
            <div className={`${BELOW_HERO} min-h-dvh content-start`}>
              <Purpose text="" />
            </div>
          )}
        </div>
        <div data-first-paint="away">
          <Loading />
        </div>
      </Frame>
    </RouterContextProvider>,
  );
}

/** Run by the build. These are the app's own components, so nothing moves when React takes over. */
export function prerenderShell(): string {
  return `<div id="root">${render('guest')}</div><template id="member-shell">${render('user')}</template>`;
}
