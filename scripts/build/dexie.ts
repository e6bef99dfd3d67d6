// The page and the service worker both need Dexie. Bundled, a phone would download it twice, since the page is made of
// modules and the worker is a classic script. Dexie's own build runs as either, so both load that one file.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Dexie from 'dexie';
import type { UserConfig } from 'vite';
import { inProject } from '../support/paths';

const DEXIE_URL = `/assets/dexie-${Dexie.semVer}.js`;

export const DEXIE_SCRIPT = 'dexie/dist/dexie.min.js';

export const sharedDexie: UserConfig = {
  resolve: { alias: [{ find: /^dexie$/, replacement: inProject('scripts/build/dexie-global.ts') }] },
  define: { DEXIE_URL: JSON.stringify(DEXIE_URL) },
  build: { rolldownOptions: { external: [DEXIE_SCRIPT], output: { paths: { [DEXIE_SCRIPT]: DEXIE_URL } } } },
};

export function copyDexie(site: string): void {
  cpSync(inProject('node_modules', DEXIE_SCRIPT), join(site, DEXIE_URL));
}
