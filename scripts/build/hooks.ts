import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import { inProject } from '../support/paths';
import { collectLicenses, LICENSES_FILE } from './licenses';

/** Bundles each pb_hooks/lib/<topic>/index.ts as the CommonJS that PocketBase's engine can require. */
export async function buildHooks(): Promise<void> {
  const entries = readdirSync(inProject('pb_hooks/lib'), { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'index.ts')
    .map((path) => [basename(dirname(path)), inProject('pb_hooks/lib', path)] as const);
  const dir = inProject('pb_hooks/bundle');
  rmSync(dir, { recursive: true, force: true });
  const licenses = collectLicenses();
  // Each on its own, with only what it uses: when all its engines are busy, PocketBase loads one anew for a single request.
  for (const [topic, input] of entries) {
    await build({
      input,
      plugins: [licenses.plugin],
      platform: 'neutral',
      resolve: { alias: { '@': inProject('src') }, mainFields: ['module', 'main'] },
      transform: { target: 'es2020' },
      treeshake: { moduleSideEffects: false },
      logLevel: 'warn',
      output: { file: join(dir, `${topic}.js`), format: 'cjs' },
    });
  }
  // The Node programs that the hooks run.
  for (const topic of ['mail', 'push']) {
    await build({
      input: inProject('scripts', topic, 'send.ts'),
      plugins: [licenses.plugin],
      platform: 'node',
      logLevel: 'warn',
      output: { file: join(dir, `send-${topic}.mjs`), codeSplitting: false },
    });
  }
  licenses.write(join(dir, LICENSES_FILE));
}
