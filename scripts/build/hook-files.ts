import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { inProject } from '../support/paths';

/** The files of this name under pb_hooks/lib. */
export function hookFiles(name: string): string[] {
  return readdirSync(inProject('pb_hooks/lib'), { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === name)
    .sort();
}

/** Each folder that has an index.ts becomes a bundle, under the folder's own name. */
export function hookBundles(): [bundle: string, entry: string][] {
  const entries = hookFiles('index.ts');
  const bundles = entries.map((path) => basename(dirname(path)));
  const twice = bundles.find(
    (bundle, index) => ['hooks', 'declarations'].includes(bundle) || bundles.indexOf(bundle) < index,
  );
  if (twice) throw new Error(`The name "${twice}" is taken. Rename that folder under pb_hooks/lib.`);
  return entries.map((path) => [basename(dirname(path)), inProject('pb_hooks/lib', path)]);
}
