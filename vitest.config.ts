import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These replace a global or mock a module, as `openPhone` does. The rest share a process and what it has loaded. */
const ISOLATED = [
  'tests/sync/!(book|engine|kills|launch-copy|random|releases|restore).test.ts',
  'tests/project/backups.test.ts',
  'scripts/{pocketbase/find,server/env-file}.test.ts',
  'src/{domain/prayer/times,features/events/calendar-file}.test.ts',
];

/** Long to run, though many are short to read. */
const LONG = /tests\/(sync|project)\/|server\/(access|request-cost|mail-queue|orders|pull|quran|malformed)|push\/send/;

/** In a new clone Vitest starts the largest files first, and would end by waiting for a long one on a single core. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const turn = ({ project, moduleId }: TestSpecification) =>
      project.config.isolate ? 0 : LONG.test(moduleId) ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => turn(a) - turn(b));
  }
}

const project = (name: string, files: object) => ({
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  test: {
    name,
    setupFiles: 'tests/support/clean-up.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    ...files,
  },
});

export default defineConfig({
  test: {
    globalSetup: ['tests/support/global-setup.ts', 'tests/support/build-command.ts'],
    // One more than two cores, which fills the time that a test waits for a timer or a disk.
    maxWorkers: 3,
    sequence: { sequencer: LongFirst },
    projects: [
      project('isolated', { include: ISOLATED }),
      project('sharing', { include: ['{src,scripts,tests}/**/*.test.ts'], exclude: ISOLATED, isolate: false }),
    ],
  },
});
