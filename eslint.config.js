import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const pureCore = [
  'src/core/{tasks,scoring,analysis}/**',
  'src/experiments/limits/{curve-fit,curves,search,limits}.ts',
  'src/experiments/speed/{compare,estimate,flags,passes,summary}.ts',
];
const impureGlobals = [
  'window',
  'document',
  'navigator',
  'process',
  'Buffer',
  'Date',
  'performance',
  'crypto',
  'fetch',
  'Intl',
];

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // A sample must be the same bytes on every machine, and a score the same number.
    files: pureCore,
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { property: 'toLocaleString' },
        { property: 'localeCompare' },
      ],
    },
  },
  {
    files: ['**/*.test.ts', 'tests/**', 'bench/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
