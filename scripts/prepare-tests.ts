// Makes sure of Chromium and the trained model, and with --release of Firefox and the real servers too.
// With all in place it does nothing.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { messageOf } from '../src/core/input-error.ts';
import { findChromium, findHeadlessShell, findProgram } from '../tests/support/browsers.ts';
import { findFirefox, findMesa, FIREFOX_REMEDY, MESA_REMEDY } from '../tests/support/firefox.ts';
import { findLlamaServer, LLAMA_FOLDER, LLAMA_REMEDY } from '../tests/support/llama-server.ts';
import { findOllama, OLLAMA_FOLDER, OLLAMA_REMEDY } from '../tests/support/ollama.ts';
import { testModel, testModelPath } from '../tests/support/test-model.ts';

const CHROMIUM_REMEDY =
  'Install Chrome or Chromium, or run `npx playwright install --with-deps chromium`, or set LONGTRACK_CHROMIUM.';

const isRelease = process.argv.includes('--release');
const mayUseApt = process.getuid?.() === 0 && findProgram(['apt-get']) !== undefined;
/** Its packages of both browsers only install a snap, which does not run in a container. */
const isUbuntu =
  existsSync('/etc/os-release') && /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));

function run(program: string, ...args: string[]): void {
  console.error(`> ${program} ${args.join(' ')}`);
  spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installByApt(): void {
  const missing = [
    !findChromium() && !isUbuntu && 'chromium',
    !process.env.LONGTRACK_CHROMIUM && !findHeadlessShell() && !isUbuntu && 'chromium-headless-shell',
    isRelease && !findFirefox() && !isUbuntu && 'firefox-esr',
    isRelease && !findMesa() && 'mesa-vulkan-drivers',
  ].filter((name) => name !== false);
  if (missing.length === 0) return;
  run('apt-get', 'update', '-qq');
  // One at a time, so that a package that cannot be had does not keep out the others.
  for (const name of missing) run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name);
}

function installPlaywrightChromium(): void {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, cli, 'install', '--no-shell', ...(mayUseApt ? ['--with-deps'] : []), 'chromium');
}

function installFromConda(folder: string, name: string): void {
  const conda = findProgram(['micromamba', 'mamba', 'conda']);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  if (conda) run(conda, 'create', '-y', '-q', '-p', folder, ...channel, `${name}=*=cpu*`);
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

if (mayUseApt) installByApt();
if (!findChromium()) installPlaywrightChromium();
if (!findChromium()) fail(`The browser tests need Chromium. ${CHROMIUM_REMEDY}`);

if (isRelease) {
  if (!findLlamaServer()) installFromConda(LLAMA_FOLDER, 'llama.cpp');
  if (!findOllama()) installFromConda(OLLAMA_FOLDER, 'ollama');
  const remedies = [
    !findFirefox() && FIREFOX_REMEDY,
    !findMesa() && MESA_REMEDY,
    !findLlamaServer() && LLAMA_REMEDY,
    !findOllama() && OLLAMA_REMEDY,
  ];
  for (const remedy of remedies.filter((one) => one !== false)) {
    if (process.env.CI) fail(`CI must run every test. ${remedy}`);
    else console.error(`Some tests will be skipped. ${remedy}`);
  }
}

if (!existsSync(testModelPath())) {
  console.error(`Downloading the test model (270 MB, once) to ${testModelPath()}`);
  await testModel().catch((thrown: unknown) => fail(messageOf(thrown)));
}
