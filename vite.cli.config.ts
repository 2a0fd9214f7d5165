import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig } from 'vite';

/** The command line and the library, which share their code. Most dependencies stay outside, and npm installs them. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // Every command loads these, and as over a hundred files they would slow its start. None has code for Node alone.
  ssr: { noExternal: ['zod', 'iconv-lite', 'hash-wasm'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: {
        longtrack: 'src/cli/main.ts',
        index: 'src/index.ts',
        // These are loaded by their names.
        node: 'src/cli/node-part.ts',
        'task-thread': 'src/cli/own-tasks/thread.ts',
        'task-hooks': 'src/cli/own-tasks/hooks.ts',
      },
      // Every chunk lies in the one folder, so that each finds the site beside it.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'longtrack' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
  plugins: [
    {
      name: 'make-executable',
      writeBundle: ({ dir = '' }) => chmod(join(dir, 'longtrack.js'), 0o755),
    },
  ],
});
