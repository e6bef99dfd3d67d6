import { RouterProvider } from '@tanstack/react-router';
import { StrictMode, startTransition, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { registerDataHooks } from '@/data/session/feature-hooks';
import { restoreSession } from '@/data/session/restore-session';
import { afterPaint } from '@/data/store/after-paint';
import { startData } from '@/data/sync/start';
import { guardDoubleTaps } from '@/ui/controls/double-tap';
import '@/ui/theme.css';
import * as features from './features';
import { watchInstallPrompt } from './pwa/install';
import { registerWorker } from './pwa/update';
import { router, warmTabs } from './router';

let started = false;

function App() {
  useEffect(() => {
    if (!started) void afterPaint().then(startData).then(registerWorker).then(warmTabs);
    started = true;
  }, []);
  return <RouterProvider router={router} />;
}

function startApp(): void {
  guardDoubleTaps();
  watchInstallPrompt();
  registerDataHooks(Object.values(features).flatMap(({ dataHooks }) => dataHooks ?? []));
  // The prerendered page stays until the first screen is ready. In a transition, React renders without blocking taps.
  void restoreSession()
    .then(() => router.load())
    .finally(() => {
      startTransition(() =>
        createRoot(document.getElementById('root') as HTMLElement).render(
          <StrictMode>
            <App />
          </StrictMode>,
        ),
      );
    });
}

// The wall starts none of the app: no session, store, router or shell. So nothing of a member's can reach it.
if (/^\/screen\/?$/i.test(location.pathname))
  import('@/features/wall/admin/offline/start').catch(() => setTimeout(() => location.reload(), 30_000));
else startApp();
