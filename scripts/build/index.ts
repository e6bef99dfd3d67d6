import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { inProject } from '../support/paths';
import { fingerprint } from './files';

const SHARED_SOURCES = ['package-lock.json', 'tsconfig.json', 'scripts/build'];
const SITE_SOURCES = [...SHARED_SOURCES, 'index.html', 'vite.config.ts', 'public', 'src'];
const HOOK_SOURCES = [...SHARED_SOURCES, 'pb_hooks/lib', 'scripts/mail', 'scripts/push', 'src/domain'];

const sourcesOf = (paths: string[]): string => fingerprint(paths.map((path) => inProject(path)));
const isBuiltFrom = (file: string, sources: string): boolean =>
  existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).sources === sources;

/** Returns whether it rebuilt. The bundlers are imported lazily, to keep an ordinary start quick. */
export async function buildHooksIfChanged(): Promise<boolean> {
  const sources = sourcesOf(HOOK_SOURCES);
  const record = inProject('pb_hooks/bundle/build.json');
  if (isBuiltFrom(record, sources)) return false;
  await (await import('./hooks')).buildHooks();
  writeFileSync(record, JSON.stringify({ sources }));
  return true;
}

export async function buildIfChanged(): Promise<void> {
  await buildHooksIfChanged();
  const sources = sourcesOf(SITE_SOURCES);
  if (isBuiltFrom(inProject('dist/current/build.json'), sources)) return;
  console.log('Building...');
  const mode = process.env.NODE_ENV;
  await (await import('./site')).buildSite(inProject('dist'), sources);
  if (mode === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = mode;
}
