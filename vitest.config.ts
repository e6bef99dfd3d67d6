import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace no global and mock no module, so their files can share a process and what it has loaded. */
const SHARING = ['tests/server/**/*.test.ts', 'src/domain/**/*.test.ts'];

const project = (name: string, files: object) => ({
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  test: {
    name,
    setupFiles: 'tests/support/clean-up.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
    ...files,
  },
});

export default defineConfig({
  test: {
    globalSetup: ['tests/support/global-setup.ts', 'tests/support/build-command.ts'],
    maxWorkers: 2,
    projects: [
      project('isolated', {
        include: ['{src,scripts}/**/*.test.ts', 'tests/{sync,project}/**/*.test.ts'],
        exclude: SHARING,
      }),
      project('sharing', { include: SHARING, isolate: false }),
    ],
  },
});
