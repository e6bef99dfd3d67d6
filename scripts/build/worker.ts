import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type RolldownPluginOption } from 'rolldown';
import { DAILY_FILES, QURAN_INDEX_PATH, verseFilePath } from '../../src/domain/quran/verses';
import { inProject } from '../support/paths';

/** What the worker stores on the first visit. A file needs a revision only if its name stays when it changes. */
function storedAhead(folder: string): { url: string; revision: string | null }[] {
  const assets = readdirSync(join(folder, 'assets'), { withFileTypes: true }).filter((entry) => entry.isFile());
  const verses = Array.from({ length: DAILY_FILES }, (_, index) => verseFilePath(index));
  const revised = ['index.html', 'icons/logo.svg'].map((url) => ({
    url,
    revision: createHash('md5')
      .update(readFileSync(join(folder, url)))
      .digest('hex'),
  }));
  const named = [...assets.map(({ name }) => `assets/${name}`), QURAN_INDEX_PATH, ...verses];
  return [...revised, ...named.map((url) => ({ url, revision: null }))];
}

/** `sw.js` changes with every build, so it holds only the list. The worker's code is a file that an update leaves alone. */
export async function buildWorker(folder: string, plugins: RolldownPluginOption): Promise<void> {
  const files = storedAhead(folder);
  const { output } = await build({
    input: inProject('src/sw/sw.ts'),
    plugins,
    resolve: { alias: { '@': inProject('src') } },
    transform: { target: 'chrome111', define: { 'process.env.NODE_ENV': '"production"' } },
    output: { dir: folder, entryFileNames: 'assets/worker/[hash].js', format: 'iife', minify: true },
  });
  writeFileSync(
    join(folder, 'sw.js'),
    `self.storedAhead=${JSON.stringify(files)};importScripts('/${output[0].fileName}');`,
  );
}
