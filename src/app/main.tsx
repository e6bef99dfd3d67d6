import { RouterProvider } from '@tanstack/react-router';
import { StrictMode, startTransition, useEffect, useInsertionEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { registerDataHooks } from '@/data/session/feature-hooks';
import { restoreSession } from '@/data/session/restore-session';
import { afterPaint } from '@/data/store/after-paint';
import { startData } from '@/data/sync/start';
import { guardDoubleTaps } from '@/ui/controls/double-tap';
import '@/ui/theme.css';
import '@/ui/arabic-font.css';
import * as features from './features';
import { keepEarlyScroll } from './first-paint/early-scroll';
import { watchInstallPrompt } from './pwa/install';
import { registerWorker } from './pwa/update';
import { router, warmTabs } from './router';
import { isWall } from './wall-address';

/** Tells the first paint that its time is over. See `first-paint/`. */
const takeOver = (): void => void dispatchEvent(new Event('app-shown'));
let started = false;

function App({ onShown }: { onShown(): void }) {
  // The earliest kind of effect, since the others may measure the page, and that needs the whole style sheet.
  useInsertionEffect(takeOver, []);
  useEffect(onShown, [onShown]);
  return <RouterProvider router={router} />;
}

async function startApp(): Promise<void> {
  guardDoubleTaps();
  keepEarlyScroll(router);
  watchInstallPrompt();
  registerDataHooks(Object.values(features).flatMap(({ dataHooks }) => dataHooks ?? []));
  await restoreSession();
  // A link of the first paint can change the address at any moment, and the router listens only once it is shown.
  const stopFollowing = router.history.subscribe(() => void router.load());
  function onShown(): void {
    stopFollowing();
    if (!started) void afterPaint().then(startData).then(registerWorker).then(warmTabs);
    started = true;
  }
  // The first paint stays until the first screen is ready. In a transition, React renders without blocking taps.
  await router.load();
  startTransition(() =>
    createRoot(document.getElementById('root') as HTMLElement).render(
      <StrictMode>
        <App onShown={onShown} />
      </StrictMode>,
    ),
  );
}

if (isWall())
  import('@/features/wall/admin/offline/start').then(takeOver, () => setTimeout(() => location.reload(), 30_000));
else void startApp();
