// Tells the service worker which files each feature's offline screens need: see src/sw/offline-screens.ts.
import type { Plugin } from 'vite';

const FOLDER = 'assets/admin/';
const OFFLINE_MODULE = /\/src\/features\/([^/]+)\/(?:.*\/)?admin\/offline\//;

interface Chunk {
  moduleIds: string[];
  imports: string[];
  dynamicImports: string[];
}

/** For each officers' file, the features whose `admin/offline/` code is in it or leads to it. */
export function featuresByFile(chunks: Record<string, Chunk | undefined>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  function follow(file: string, feature: string): void {
    const [chunk, features] = [chunks[file], found.get(file) ?? []];
    // Every phone has the other files already.
    if (!chunk || !file.startsWith(FOLDER) || features.includes(feature)) return;
    found.set(file, [...features, feature]);
    for (const imported of [...chunk.imports, ...chunk.dynamicImports]) follow(imported, feature);
  }
  for (const [file, chunk] of Object.entries(chunks)) {
    for (const id of chunk?.moduleIds ?? []) {
      const feature = OFFLINE_MODULE.exec(id.replaceAll('\\', '/'))?.[1];
      if (feature && feature !== 'core') follow(file, feature);
    }
  }
  return found;
}

export function offlineScreens() {
  let features = new Map<string, string[]>();
  const plugin: Plugin = {
    name: 'offline-screens',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      features = featuresByFile(Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk])));
    },
  };
  /** In the worker's list, gives those files their `features`, and leaves out the other officers' files. */
  function markFiles<Entry extends { url: string }>(entries: Entry[]): { manifest: Entry[] } {
    const listed = entries.filter(({ url }) => !url.startsWith(FOLDER) || features.has(url));
    return { manifest: listed.map((entry) => ({ ...entry, features: features.get(entry.url) })) };
  }
  return { plugin, glob: `${FOLDER}*`, markFiles };
}
