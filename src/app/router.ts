import { createRouter } from '@tanstack/react-router';
import { accessChanged, useSession } from '@/data/session/session';
import { Loading } from '@/ui/feedback/states';
import { CrashPage } from './pages/crash-page';
import { NotFoundPage } from './pages/not-found-page';
import { FEATURES, routeTree } from './routes';
import { menusFor } from './shell/menus';

export const router = createRouter({
  routeTree,
  scrollRestoration: true,
  defaultPreload: 'intent',
  defaultPendingMs: 200,
  defaultPendingMinMs: 0,
  defaultPendingComponent: Loading,
  defaultErrorComponent: CrashPage,
  defaultNotFoundComponent: NotFoundPage,
  notFoundMode: 'root',
  // Query values stay strings. By default the router parses them as JSON, which would alter a search for 0772 or "true".
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch(values) {
    const text = new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined)).toString();
    return text && `?${text}`;
  },
});

// The guards run again when a session ends or a permission changes under an open screen.
useSession.subscribe((now, before) => {
  if (accessChanged(now, before)) void router.invalidate();
});

/** Loads the tabs' code ahead of a tap, if it is on the phone already. */
export function warmTabs(): void {
  const { member } = useSession.getState();
  if (!member || !navigator.serviceWorker?.controller) return;
  setTimeout(() => {
    for (const { to } of menusFor(FEATURES, member).tabs)
      router.loadRouteChunk(router.routesByPath[to as '/'])?.catch(() => undefined);
  }, 1000);
}

// The service worker sends this when a notification is tapped.
navigator.serviceWorker?.addEventListener('message', ({ data }) => {
  if (data?.type === 'open') router.history.push(data.path);
});

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    /** For a screen that `worksOffline`, the name of its feature. */
    offlineFeature?: string | undefined;
  }
  interface Register {
    router: typeof router;
  }
}
