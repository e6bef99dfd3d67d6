import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { chunking } from '../../scripts/build/chunks';
import { inProject } from '../../scripts/support/paths';
import { scratch } from '../support/server';

const REFUSED = [
  ['features/new/page', '@/features/events/event-card'],
  ['features/new/page', '../events/event-card'],
  ['features/new/admin/page', '../../events/event-card'],
  ['features/new/part/admin/page', '../../../events/event-card'],
  ['features/new/part/admin/page', '@/features/events/event-card'],
  ['features/new/part/admin/deep/page', '../../../../events/event-card'],
  ['features/new/part/admin/page', 'dexie'],
  ['features/core/helper', '@/features/events/event-card'],
  ['features/core/helper', '../events/event-card'],
  ['features/core/admin/list/helper', '../../../events/event-card'],
  ['features/new/page', '@/app/router'],
  ['features/new/page', 'rxdb/plugins/core'],
  ['app/pages/page', 'pocketbase'],
  ['data/sync/job', '@/ui/feedback/toast'],
  ['data/sync/job', '@/features/core/clock'],
  ['data/sync/job', '../../../pb_hooks/lib/core/pull'],
  ['ui/control', '@/domain/core/phone'],
  ['ui/controls/control', '../../domain/core/phone'],
  ['ui/admin/deep/control', '../../../data/session/session'],
  ['ui/admin/deep/control', '@/features/core/clock'],
  ['domain/rule', '../data/session'],
  ['domain/new/rule', '../../ui/classes'],
  ['domain/new/deep/rule', '../../../../pb_hooks/lib/core/pull'],
  ['domain/new/deep/rule', 'pocketbase'],
];
const ALLOWED = [
  ['features/new/admin/page', '../card'],
  ['features/new/part/admin/page', '../../card'],
  ['features/new/page', '@/features/core/clock'],
  ['features/new/part/admin/page', '@/features/core/admin/list/admin-list'],
  ['features/new/page', '@/data/session'],
  ['ui/controls/control', '../classes'],
  ['domain/new/rule', '../core/phone'],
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

/** Cuts a made-up app into files as the real one is cut. Its entry loads the page when it is needed. */
async function fileNamesOf(page, sources) {
  const files = { 'src/app/main.ts': `import('${page}');`, ...sources };
  const plugin = {
    name: 'made-up-app',
    resolveId: (path) => inProject(path),
    load: (id) => Object.entries(files).find(([path]) => inProject(path) === id)?.[1],
  };
  const { output } = await build({ input: 'src/app/main.ts', plugins: [plugin], write: false, output: chunking() });
  return output.map(({ fileName }) => fileName);
}
const TABLE = { 'src/ui/admin/table.ts': 'export const table = Math.random();' };
const SHOWS_TABLE = "import { table } from 'src/ui/admin/table.ts'; console.log(table);";

test("an admin's screen is built into a folder that members do not download", async () => {
  const page = 'src/features/new/admin/page.ts';
  expect(await fileNamesOf(page, { ...TABLE, [page]: SHOWS_TABLE })).toContainEqual(
    expect.stringMatching(/^assets\/admin\/page-/),
  );
});

test("the build refuses a member's screen that imports admin code, and names both files", async () => {
  const page = 'src/features/new/page.ts';
  await expect(fileNamesOf(page, { ...TABLE, [page]: SHOWS_TABLE })).rejects.toThrow(
    /src\/features\/new\/page.ts.*src\/ui\/admin\/table.ts/,
  );
});
