import { spawnSync } from 'node:child_process';
import { inProject } from '../../scripts/support/paths';
import { scratch } from './server';

/** Every route that our hooks add to PocketBase, as in `GET /api/jamaa/history/{kind}`. */
export function registeredRoutes() {
  const { stderr, stdout, status } = spawnSync(
    process.env.POCKETBASE_BIN,
    ['--version', `--dir=${scratch()}`, `--hooksDir=${inProject('tests/support/route-lister')}`, '--hooksWatch=false'],
    { env: { HOOKS: inProject('pb_hooks') }, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The hooks did not load: ${stderr}`);
  return Array.from((stdout + stderr).matchAll(/route: (.*)/g), ([, route]) => route);
}
