import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { readRunFile } from '../src/formats/run-file.ts';
import { PRINTED, runExamples, TYPED } from './library/examples.ts';
import { addCells, exportedRun, finish, start, visit } from './support/app.ts';
import { testModel } from './support/test-model.ts';

test.skip(process.platform === 'win32', 'npm is started without a shell.');
test.describe.configure({ timeout: 20 * 60_000 });

let root: string;

/** A stranger's shell: nothing that `npm test` adds leads back to this checkout. */
const env = () => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package_|lifecycle_|config_local_prefix)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  LONGTRACK_CACHE: join(root, 'cache'),
});

const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env: env(), maxBuffer: 2 ** 26 });

/** The working tree as a clone would have it. Packing builds, so it cannot happen under the other tests' feet. */
async function copyOfCheckout(): Promise<string> {
  const copy = join(root, 'source');
  const { stdout } = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0').filter(existsSync)) await cp(file, join(copy, file));
  return copy;
}

const SOURCES = {
  async tarball() {
    const copy = await copyOfCheckout();
    await symlink(resolve('node_modules'), join(copy, 'node_modules'));
    await run(copy, 'npm', 'pack', '--pack-destination', root);
    return join(
      root,
      (await readdir(root)).find((name) => name.endsWith('.tgz'))!,
    );
  },

  async 'git URL'() {
    const copy = await copyOfCheckout();
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
    ];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'All']])
      await run(copy, 'git', ...args);
    return `git+${pathToFileURL(copy)}`;
  },
};

async function install(source: () => Promise<string>): Promise<string> {
  const folder = join(root, 'an empty folder');
  await mkdir(folder);
  // Without it npm would look for a project in the folders above.
  await writeFile(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', 'install', '--no-audit', '--prefer-offline', await source());
  await rm(join(root, 'source'), { recursive: true });
  return folder;
}

test.beforeEach(async () => void (root = await mkdtemp(join(tmpdir(), 'longtrack-install-'))));
test.afterEach(() => rm(root, { recursive: true, force: true, maxRetries: 5 }));

for (const [name, source] of Object.entries(SOURCES)) {
  test(
    `installed from a ${name}, the library is typed and runs the manual's examples`,
    { tag: '@release' },
    async () => {
      const folder = await install(source);
      const printed = await runExamples(folder);
      for (const [example, text] of Object.entries(PRINTED)) expect(printed[example], example).toMatch(text);

      await writeFile(join(folder, 'typed.ts'), TYPED);
      const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023'];
      await run(folder, process.execPath, resolve('node_modules/typescript/bin/tsc'), ...flags, 'typed.ts');
    },
  );

  test(
    `installed from a ${name}, run and serve give a real model's answer`,
    { tag: ['@trained', '@release'] },
    async ({ page }) => {
      const folder = await install(source);
      const installed = join(folder, 'node_modules', 'longtrack');
      const files = await readdir(installed, { recursive: true });
      const shipped = /^(dist|dist-cli|node_modules)(\/|$)|^(LICENSE|README\.md|package\.json)$/;
      expect(
        files.filter((file) => !shipped.test(file) || /^dist.*\.(map|(?<!\.d\.)ts|gguf)$/.test(file)),
      ).toEqual([]);
      expect(files).toContain('LICENSE');

      // A command that loads a library only when it needs it would fail only then.
      const { dependencies } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'));
      for (const file of files.filter((file) => /^dist-cli\/.*\.js$/.test(file))) {
        const code = await readFile(join(installed, file), 'utf8');
        const imports = code.matchAll(
          /(?:^import (?:.* from )?|\bimport\()"(?!\.|node:)((?:@[^/]+\/)?[^/"]+)/gm,
        );
        for (const [, library] of imports) expect(Object.keys(dependencies)).toContain(library);
      }

      // `--no` keeps npx from fetching a package of this name if ours is missing.
      const longtrack = ['--no', 'longtrack'];
      const model = await testModel();
      const cell = ['--task', 'ladder/r-trivial', '--set', 'steps=1', '--count', '1'];
      const { stderr } = await run(
        folder,
        'npx',
        ...longtrack,
        'run',
        '--model',
        model,
        ...cell,
        '--out',
        'run.jsonl',
      );
      expect(stderr).toContain('Back end: ');
      const [trial] = readRunFile(await readFile(join(folder, 'run.jsonl'))).record.trials;
      expect(trial).toMatchObject({ answer: expect.stringMatching(/^\d+$/) });

      const server = spawn('npx', [...longtrack, 'serve', '--port', '0'], {
        cwd: folder,
        env: env(),
        detached: true,
      });
      try {
        const [url] = await once(createInterface(server.stdout), 'line');
        await page.goto(`${url}#/models`);
        await page.getByLabel('Choose a model file').setInputFiles(model);
        await visit(page, 'Run it.');
        await addCells(page, 'ladder/r-trivial', { steps: '1' });
        await start(page, 1);
        await finish(page);
        expect((await exportedRun(page)).trials).toMatchObject([{ id: trial!.id, answer: trial!.answer }]);
      } finally {
        // npx and the server that it started.
        process.kill(-server.pid!);
      }
    },
  );
}
