import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace a global or mock a module, as `openPhone` does. The rest share a process and what it has loaded. */
const ISOLATED = [
  'tests/sync/!(book|engine|kills|launch-copy|random|releases|restore).test.ts',
  'tests/project/backups.test.ts',
  'scripts/{pocketbase/find,server/env-file}.test.ts',
  'src/{domain/prayer/times,features/events/calendar-file}.test.ts',
];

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
    projects: [
      project('isolated', { include: ISOLATED }),
      project('sharing', { include: ['{src,scripts,tests}/**/*.test.ts'], exclude: ISOLATED, isolate: false }),
    ],
  },
});
