import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

/** Tests of the page's state modules, which need Svelte's runes as a browser has them. */
const PAGE_TESTS = 'src/ui/**/*.svelte.test.ts';

/** These mock no module and add no task, so they share what a worker has loaded and compiled. */
const SHARING_TESTS = [
  'src/{core,demo}/**/*.test.ts',
  'src/experiments/{suite,limits,choose,gate}/**/*.test.ts',
  'src/formats/{datasets,exports}/**/*.test.ts',
  'tests/{calibration,cli,tasks}/*.test.ts',
];

export default defineConfig({
  test: {
    // A snapshot that cannot be found fails, where by default it would be written and pass.
    update: 'none',
    setupFiles: ['tests/support/seed-properties.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: [PAGE_TESTS, ...SHARING_TESTS],
        },
      },
      { extends: true, test: { name: 'sharing', include: SHARING_TESTS, isolate: false } },
      {
        extends: true,
        plugins: [svelte()],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'page',
          include: [PAGE_TESTS],
          environment: './tests/support/page-environment.ts',
        },
      },
    ],
  },
});
