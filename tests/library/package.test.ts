import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { readRunFile } from '../../src/formats/run-file.ts';
import { mockServer } from '../support/mock-server.ts';
import { PRINTED, runExamples } from './examples.ts';

/** A project that has the built package. */
async function project() {
  const folder = await mkdtemp(join(tmpdir(), 'longtrack-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, 'node_modules'));
  await symlink(resolve('.'), join(folder, 'node_modules', 'longtrack'), 'junction');
  await writeFile(join(folder, 'package.json'), '{"type": "module"}');
  return folder;
}

it("runs every example of the manual, and the library's samples are the command line's", async () => {
  const folder = await project();
  expect(await runExamples(folder)).toEqual(
    Object.fromEntries(Object.entries(PRINTED).map(([name, text]) => [name, expect.stringMatching(text)])),
  );
  const idsIn = async (name: string) =>
    readRunFile(await readFile(join(folder, name))).record.trials.map(({ id }) => id);
  expect(await idsIn('mine.jsonl')).toEqual(expect.arrayContaining(await idsIn('library.jsonl')));
});

it('bundles for a browser with nothing of Node, and loads an engine only to run', async () => {
  const root = await project();
  await writeFile(join(root, 'main.js'), "export * from 'longtrack';");
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    build: { minify: false, lib: { entry: 'main.js', formats: ['es'], fileName: 'main' } },
  });
  const importsOf = (name: string) => {
    const { imports, code } = output.find(({ fileName }) => fileName === name);
    return code + imports.map(importsOf).join('');
  };
  const all = output.map(({ code }) => code).join('');
  expect(all).not.toMatch(/browser-external|["']node:|playwright|@wllama|@mlc-ai|\bdocument\.\w+\(/);
  expect(all).toContain('chat/completions');
  expect(importsOf('main.js')).not.toContain('chat/completions');

  const server = await mockServer();
  onTestFinished(server.close);
  const { run, report, loadTasks } = await import(pathToFileURL(join(root, 'dist', 'main.js')).href);
  const result = await run({ model: 'm', endpoint: server.url, tasks: ['ladder/aperiodic'], count: 2 });
  expect(report(result.file).cells).toMatchObject([{ task: 'ladder/aperiodic', scored: 2 }]);
  await expect(loadTasks('mine.js')).rejects.toThrow(/needs Node/);
});
