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
