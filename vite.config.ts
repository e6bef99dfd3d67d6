import { relative } from 'node:path';
import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { quotedVerses } from './scripts/build/quran';
import { inProject } from './scripts/support/paths';
import { DAILY_FILES, QURAN_INDEX_PATH, verseFilePath } from './src/domain/quran';

// Libraries change seldom, so each has a file of its own that an update leaves alone.
const LIBRARIES = {
  react: /node_modules[\\/](react|react-dom|scheduler)[\\/]/,
  router: /node_modules[\\/](@tanstack|use-sync-external-store)[\\/]/,
  dexie: /node_modules[\\/]dexie[\\/]/,
  rxdb: /node_modules[\\/](rxdb|rxjs)[\\/]/,
  pocketbase: /node_modules[\\/]pocketbase[\\/]/,
};

const isAdminCode = (id: string): boolean => /^(?!\.\.).*[/]admin[/]/.test(relative(inProject('src'), id));

export default defineConfig({
  plugins: [
    react(),
    tailwind(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/sw',
      filename: 'sw.ts',
      injectRegister: false,
      // The server writes it, from the settings.
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: [
          'index.html',
          'assets/*',
          'icons/logo.svg',
          QURAN_INDEX_PATH,
          ...Array.from({ length: DAILY_FILES }, (_, index) => verseFilePath(index)),
        ],
        dontCacheBustURLsMatching: /^(assets|quran)\//,
      },
    }),
  ],
  resolve: { alias: { '@': inProject('src') } },
  define: { QUOTED_VERSES: JSON.stringify(quotedVerses()) },
  build: {
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The worker keeps assets/ ahead of need, but not this folder within it.
        chunkFileNames: ({ moduleIds }) => `assets/${moduleIds.some(isAdminCode) ? 'admin/' : ''}[name]-[hash].js`,
        codeSplitting: {
          groups: [
            ...Object.entries(LIBRARIES).map(([name, test]) => ({ name, test })),
            // Apart from the entry, which names every screen's file: else one changed screen would rename them all.
            { name: 'core', test: /[\\/]src[\\/](data|domain|ui)[\\/]/, tags: ['$initial' as const] },
          ],
        },
      },
    },
  },
});
