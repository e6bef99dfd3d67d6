import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { scratch } from '../support/server';

const REFUSED = [
  ['features/new/page', '@/features/events/event-card'],
  ['features/new/page', '../events/event-card'],
  ['features/new/admin/page', '../../events/event-card'],
  ['features/new/page', '@/app/router'],
  ['features/new/page', 'rxdb/plugins/core'],
  ['app/pages/page', 'pocketbase'],
  ['data/sync/job', '@/ui/toast'],
  ['ui/control', '@/domain/phone'],
  ['domain/rule', '../data/session'],
];
const ALLOWED = [
  ['features/new/admin/page', '../card'],
  ['features/new/page', '@/data/session'],
  ['data/sync/job', 'rxdb'],
];

test('the linter refuses an import against the layers, in a new feature too', () => {
  const folder = scratch();
  const { $schema, vcs, ...config } = JSON.parse(readFileSync(inProject('biome.json'), 'utf8'));
  writeFileSync(join(folder, 'biome.json'), JSON.stringify(config));
  const cases = [...REFUSED, ...ALLOWED];
  for (const [index, [file, source]] of cases.entries()) {
    const path = join(folder, 'src', `${file}-${index}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `export { thing } from '${source}';\n`);
  }
  const lint = [inProject('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github', 'src'];
  const { stdout } = spawnSync(process.execPath, lint, { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  expect(cases.filter((_case, index) => new RegExp(`noRestrictedImports.*-${index}\\.ts`).test(stdout))).toEqual(
    REFUSED,
  );
});
