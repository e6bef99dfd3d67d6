import { createMemoryHistory, createRootRoute, createRouter, RouterContextProvider } from '@tanstack/react-router';
import { renderToStaticMarkup } from 'react-dom/server';
import { greeting } from '@/domain/account/person';
import { type Member, readRecord } from '@/domain/core/kinds';
import { ForYouCard } from '@/features/home/for-you-card';
import { BELOW_HERO, Hero } from '@/features/home/hero';
import { Purpose } from '@/features/home/purpose';
import { NextPrayerCard } from '@/features/prayer/next-prayer-card';
import { Loading } from '@/ui/feedback/states';
import * as manifests from '../features';
import { Frame } from '../shell/frame';
import { MenusContext, menusFor } from '../shell/menus';

// The server writes the association's name over this.
const NAME = '__SITE_NAME__';

function render(member: Member | null): string {
  const router = createRouter({
    routeTree: createRootRoute(),
    history: createMemoryHistory({ initialEntries: ['/-'] }),
  });
  return renderToStaticMarkup(
    <RouterContextProvider router={router}>
      <MenusContext value={menusFor(Object.values(manifests), member)}>
        <Frame name={NAME} signedIn={member !== null}>
          <div data-first-paint="home">
            <Hero greeting={greeting(undefined)} name={NAME} guest={!member} setUp={['giving']}>
              <NextPrayerCard />
            </Hero>
            <div className={`${BELOW_HERO} min-h-dvh content-start`}>
              {member ? <ForYouCard /> : <Purpose text="" />}
            </div>
          </div>
          <div data-first-paint="away">
            <Loading />
          </div>
        </Frame>
      </MenusContext>
    </RouterContextProvider>,
  );
}

/** Run by the build. These are the app's own components, so nothing moves when React takes over. */
export function prerenderShell(): string {
  const anyMember = readRecord('users', '', {});
  return `<div id="root">${render(null)}</div><template id="member-shell">${render(anyMember)}</template>`;
}
