import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { test as base, expect, type Page } from '@playwright/test';
import { readRunFile } from '../../src/formats/run-file.ts';
import { watchPolicy } from './policy.ts';

/** Tests of the built app, served as users serve it. Any error in a page, or breach of its policy, fails the test. */
export const test = base.extend<{ violations: string[] }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn('node', ['dist-cli/longtrack.js', 'serve', '--port', '0']);
      const [url] = await once(createInterface(server.stdout), 'line');
      await use(url);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  violations: [
    async ({ context }, use) => {
      const violations = await watchPolicy(context);
      await use(violations);
      expect(violations).toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const PLACES = {
  'Choose a set-up': ['Hardware'],
  'See results': ['Results', 'Storage'],
  'Add your own': ['Models', 'Datasets'],
  'Show why it fails': ['Demo', 'Lab', 'Classify'],
};

/** Follows a link, by way of its place if it is a page. `Run` and `Run it.` go on to the suites, or to a run under way. */
export async function visit(page: Page, name: string): Promise<void> {
  const follow = (text: string) => page.getByRole('link', { name: text, exact: true }).click();
  const [place] = Object.entries(PLACES).find(([, pages]) => pages.includes(name)) ?? [];
  if (place) await follow(place);
  if (name !== 'Run') await follow(name);
  if (name === 'Run' || name === 'Run it.') await page.evaluate(() => void (location.hash = '#/run/suite'));
}

export const choose = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
export const section = (page: Page, name: string | RegExp) => page.getByRole('region', { name });

export async function onEveryPage(page: Page, check: () => Promise<void>): Promise<void> {
  for (const place of await page.getByRole('navigation', { name: 'Places' }).getByRole('link').all()) {
    await place.click();
    await expect(place).toHaveAttribute('aria-current', 'true');
    for (const link of await page
      .getByRole('navigation', { name: await place.innerText() })
      .getByRole('link')
      .all()) {
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
      await check();
    }
  }
}

export async function addModelFile(page: Page, path: string, name = 'Tiny'): Promise<void> {
  await visit(page, 'Models');
  await page
    .getByLabel('Choose a model file')
    .setInputFiles({ name: `${name}.gguf`, mimeType: '', buffer: await readFile(path) });
  await visit(page, 'Run it.');
}

export async function addModelAddress(page: Page, url: string): Promise<void> {
  await visit(page, 'Models');
  await choose(page, 'A GGUF address');
  await page.getByLabel('Address of the GGUF file').fill(url);
  await press(page, 'Add the model');
  await visit(page, 'Run it.');
}

export async function setMirror(page: Page, url: string): Promise<void> {
  await visit(page, 'Models');
  await page.getByLabel('Mirror of huggingface.co').fill(url);
  await press(page, 'Save the mirrors');
}

/** Adds cells on the Run page. `settings` may hold `tokens`. */
export async function addCells(
  page: Page,
  task: string,
  settings: Record<string, string> = {},
): Promise<void> {
  await visit(page, 'Run');
  await choose(page, 'Your own cells');
  const tasks = page.getByRole('combobox', { name: /^Task/ });
  await tasks.selectOption({ label: await tasks.locator('option', { hasText: task }).innerText() });
  for (const [name, value] of Object.entries(settings)) {
    await page.getByRole('textbox', { name: new RegExp(`^${name} `) }).fill(value);
  }
  await press(page, 'Add cells');
}

export async function start(page: Page, samples: number): Promise<void> {
  await page.getByLabel('Samples a cell').fill(String(samples));
  await press(page, 'Start');
}

export async function finish(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'See the results' }).waitFor({ timeout: 280_000 });
  await expect(section(page, 'Progress')).toContainText('Finished');
  await visit(page, 'See the results');
}

export async function exported(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return download.path();
}

export async function exportedRun(page: Page) {
  return readRunFile(await readFile(await exported(page, 'Export run file'))).record;
}

export async function importRunFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  await visit(page, 'Results');
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.getByLabel('Import a run file').setInputFiles(file);
}
