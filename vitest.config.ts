import { defineConfig } from 'vitest/config';
import { inProject } from './scripts/support/paths';

export default defineConfig({
  resolve: { alias: { '@': inProject('src') } },
  test: {
    include: ['{src,scripts}/**/*.test.ts', 'tests/{server,sync,project}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 10_000 } },
  },
});
