import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LEAVES_TRACES = /\bvi\.(stub|mock|doMock|spyOn|useFakeTimers|setSystemTime)|\bopenPhone\(/;

/** A file that replaces a global or mocks a module gets a process of its own. The rest share one, and what it has loaded. */
const ISOLATED = ['src', 'scripts', 'tests']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll(sep, '/')))
  .filter((file) => file.endsWith('.test.ts') && LEAVES_TRACES.test(readFileSync(file, 'utf8')));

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
