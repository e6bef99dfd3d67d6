import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { Plugin, UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { adhkarPassages } from './scripts/build/adhkar';
import { chunking } from './scripts/build/chunks';
import { DEXIE_SCRIPT } from './scripts/build/dexie';
import { offlineScreens } from './scripts/build/offline-screens';
import { quotedVerses } from './scripts/build/quran';
import { ugandanTowns } from './scripts/build/towns';
import { inProject } from './scripts/support/paths';
import { DAILY_FILES, QURAN_INDEX_PATH, verseFilePath } from './src/domain/quran/verses';

/** What a phone stores on its first visit. `assets/*` leaves out the folders in it: `admin/` and `worker/`. */
const PRECACHED = [
  'index.html',
  'icons/logo.svg',
  'assets/*',
  QURAN_INDEX_PATH,
  ...Array.from({ length: DAILY_FILES }, (_, index) => verseFilePath(index)),
];

/** `plugins` are run over both the app and its service worker, which Vite bundles apart. */
export function appConfig(plugins: Plugin[] = []): UserConfig {
  const offline = offlineScreens();
  const serviceWorker = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/sw',
    filename: 'sw.ts',
    registerType: 'prompt',
    // The app registers it after the first paint.
    injectRegister: false,
    // The server writes the web manifest, from the association's settings.
    manifest: false,
    injectManifest: {
      globPatterns: [...PRECACHED, offline.glob],
      manifestTransforms: [offline.markFiles],
      dontCacheBustURLsMatching: /^(assets|quran)\//,
    },
    integration: {
      configureCustomSWViteBuild(config) {
        config.logLevel = 'error';
        // The plugin sets an option that Vite 8 warns of at every build. `sw.ts` has no dynamic import.
        Object.assign(config.build?.rollupOptions?.output ?? {}, { inlineDynamicImports: undefined });
        config.worker = {
          plugins: () => plugins,
          rolldownOptions: { external: [DEXIE_SCRIPT], output: { entryFileNames: 'assets/worker/[hash].js' } },
        };
      },
    },
  });

  return {
    plugins: [react(), tailwind(), offline.plugin, serviceWorker, ...plugins],
    resolve: { alias: { '@': inProject('src') } },
    define: {
      QUOTED_VERSES: JSON.stringify(quotedVerses()),
      ADHKAR_PASSAGES: JSON.stringify(adhkarPassages()),
      TOWNS: JSON.stringify(ugandanTowns()),
    },
    build: {
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        output: chunking(),
        // Importing a file of `domain` does nothing by itself, so a chunk that uses none of its exports leaves it out.
        treeshake: { moduleSideEffects: [{ test: /src[\\/]domain[\\/]/, sideEffects: false }] },
      },
    },
  };
}

export default appConfig();
