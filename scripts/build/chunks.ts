import { relative, sep } from 'node:path';
import type { ChunkingContext, OutputOptions } from 'rolldown';
import { inProject } from '../support/paths';

// Libraries change seldom, so each has a file of its own that an update leaves alone.
const LIBRARIES = {
  react: /node_modules[\\/](react|react-dom|scheduler)[\\/]/,
  router: /node_modules[\\/](@tanstack|use-sync-external-store)[\\/]/,
  // Dexie itself is not bundled: see dexie.ts.
  'dexie-global': /dexie-global/,
  rxdb: /node_modules[\\/](rxdb|rxjs)[\\/]/,
  pocketbase: /node_modules[\\/]pocketbase[\\/]/,
};

/** What members' screens share. Left alone it would be a hundred tiny files, each with its own request. */
const SHARED = {
  parts: /^(src\/(ui|domain|features\/core)|node_modules\/lucide-react)\//,
  outbox: /^src\/data\/(session|remote|outbox)\//,
  store: /^src\/data\/(store|sync)\//,
};

/**
 * These name the screens' hashed files, so they change with every screen. They stay in the entry chunk, which no other
 * chunk imports. In `core`, one changed screen would rename every file, and an update would download them all.
 */
const ENTRY = /^src\/(app\/(main|router|routes|features)|.*\/feature)\.tsx?$/;
const isCore = (path: string): boolean => /^(src|node_modules\/lucide-react)\//.test(path) && !ENTRY.test(path);

/**
 * Small files that are used together. Each file costs about half a kilobyte more than its code, in headers and in what
 * it cannot share when compressed. A group takes along what its files import, unless an earlier one has it.
 */
const TOGETHER = {
  // `follow-changes` is left out, or a verse would wait for RxDB to load.
  translations: /^src\/features\/quran\/(translations\/(?!follow-changes)|coming-verses)/,
  // What screens share with the data hooks, which do wait for it.
  kept: /^src\/features\/.*\/(awaited-orders|own-reading|push-subscription|runs)\.ts$/,
  'data-hooks': /^src\/features\/\w+\/data-hooks\.ts$/,
  'member-home': /^src\/app\/pages\/member-home\.ts$/,
  // Not the profile's form, or signing in would wait for RxDB to load.
  account: /^src\/features\/account\/(?!edit-profile)[\w-]+-page\.tsx$/,
  give: /^src\/features\/money\/give\//,
  'place-and-qibla': /^src\/features\/prayer\/(place|qibla)-page\.tsx$/,
  quiz: /^src\/features\/quiz\/[\w-]+-page\.tsx$/,
  checkout: /^src\/features\/shop\/.*\/(cart|checkout|order-success)-page\.tsx$/,
  // Every feature's tiles share one file. Icons that members use too have already gone into `parts`.
  tiles: /\/admin\/tiles\.ts$/,
};

const AT_LAUNCH = ['react', 'router', 'core', 'parts'];

const pathOf = (id: string): string => relative(inProject(), id).replaceAll(sep, '/');
const isAdminCode = (id: string): boolean => /^src\/.*\/admin\//.test(pathOf(id));

/** How the app is split into chunks. The service worker precaches `assets/`, but not `assets/admin/`. */
export function chunking(): OutputOptions {
  const forMembers = new Set<string>();
  /** Whether some chain of imports leads here from the entry without passing through an `admin/` folder. */
  function isForMembers(id: string, context: ChunkingContext, seen = new Set<string>()): boolean {
    if (forMembers.has(id)) return true;
    if (seen.has(id) || isAdminCode(id)) return false;
    seen.add(id);
    const { isEntry, importers = [], dynamicImporters = [] } = context.getModuleInfo(id) ?? {};
    const reached =
      isEntry || [...importers, ...dynamicImporters].some((importer) => isForMembers(importer, context, seen));
    if (reached) forMembers.add(id);
    return reached;
  }

  function folderOf(ids: string[]): string {
    return ids.some((id) => forMembers.has(id) || id.startsWith('\0')) ? '' : 'admin/';
  }

  /** Members would either download the admin code, or find their own screen missing when offline. */
  function refuseAdminImports(id: string, context: ChunkingContext): null {
    const imported = isForMembers(id, context) && context.getModuleInfo(id)?.importedIds.find(isAdminCode);
    if (!imported) return null;
    throw new Error(
      `Members download ${pathOf(id)}, so it cannot import ${pathOf(imported)}. Move one, or use import().`,
    );
  }

  return {
    chunkFileNames: ({ moduleIds }) => `assets/${folderOf(moduleIds)}[name]-[hash].js`,
    // Chrome then compiles these while they download, off the main thread, instead of function by function on it.
    postBanner: ({ name }) => (AT_LAUNCH.includes(name) ? '//# allFunctionsCalledOnLoad' : ''),
    codeSplitting: {
      groups: [
        // This group makes no file. It is called with every module, which also fills `forMembers`.
        { name: refuseAdminImports, debugName: 'check' },
        ...Object.entries(LIBRARIES).map(([name, test]) => ({ name, test })),
        { name: 'core', test: (id) => isCore(pathOf(id)), tags: ['$initial'] },
        ...Object.entries(SHARED).map(([name, pattern]) => ({
          debugName: name,
          name: (id: string, context: ChunkingContext) =>
            pattern.test(pathOf(id)) && isForMembers(id, context) ? name : null,
        })),
        ...Object.entries(TOGETHER).map(([name, pattern]) => ({
          name,
          test: (id: string) => pattern.test(pathOf(id)),
        })),
      ],
    },
  };
}
