import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startData } from '@/data/sync/soon';
import '@/ui/theme.css';
import { watchInstallPrompt } from './pwa/install';
import { registerWorker } from './pwa/update';
import { router } from './router';

watchInstallPrompt();
// The first paint stays until the screen that replaces it is ready.
void router.load().finally(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <RouterProvider router={router} />
    </StrictMode>,
  );
  setTimeout(() => {
    startData();
    void registerWorker();
  });
});
