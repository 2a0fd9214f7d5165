import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { MINE, readShelf } from '../library/examples.ts';
import {
  addCells,
  exported,
  finish,
  importRunFile,
  press,
  section,
  start,
  test as base,
  visit,
} from '../support/app.ts';
import { mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async baseURL({}, use, info) {
    const module = info.outputPath('mine.js');
    await writeFile(module, MINE);
    const serve = spawn('node', ['dist-cli/longtrack.js', 'serve', '--port', '0', '--tasks', module]);
    const [url] = await once(createInterface(serve.stdout), 'line');
    await use(url);
    serve.kill();
  },
});

// As for a user, the service worker stands between the page and the server.
test.use({ serviceWorkers: 'allow' });

test('serve --tasks runs an own task in the page, and its run opens without the module', async ({
  page,
  site,
}) => {
  const server = await mockServer(({ prompt, say }) => say({ text: readShelf(prompt) }));
  try {
    await addServedModel(page, server.url, '');
    await visit(page, 'Run it.');
    await addCells(page, 'mine/stock', { tokens: '256, 512' });
    await start(page, 6);
    await finish(page);
    await expect(page.getByRole('main')).toContainText('At least 512');
    const file = await readFile(await exported(page, 'Export run file'), 'utf8');
    expect(file.match(/"id":"mine\/stock@1:module=js-.*"outcome":"correct"/g)).toHaveLength(12);

    await page.goto(site);
    await importRunFile(page, 'mine.longtrack.jsonl', file);
    await expect(page.getByRole('main')).toContainText('is from a module that is not here');
    await page.getByRole('link', { name: 'm', exact: true }).first().click();
    await expect(page.getByRole('main')).toContainText('At least 512');
  } finally {
    await server.close();
  }
});

test('an own task can be searched for its limit, and be what a choice is made on', async ({ page }) => {
  const server = await mockServer(({ prompt, say }) => say({ text: readShelf(prompt ?? '') }), {
    models: ['m', 'n'],
  });
  try {
    await addServedModel(page, server.url, '');
    await page.evaluate(() => (location.hash = '#/run/search'));
    await page.getByRole('combobox', { name: 'Task' }).selectOption('mine/stock');
    await page.getByLabel('Minutes').fill('0.04');
    await page.getByLabel('Up to').fill('512');
    await press(page, 'Start');
    await finish(page);
    await expect(section(page, 'Result of m')).toContainText(
      /Stock\..*At 256 tokens it got (\d+) of \1 right/s,
    );

    await visit(page, 'Choose a set-up');
    await page.getByText("A server's models").click();
    await page.getByLabel('Address of the server').fill(server.url);
    await press(page, 'List its models');
    for (const kind of ['Recall', 'State tracking']) await page.getByLabel(kind).uncheck();
    await page.getByLabel('Mine', { exact: true }).check();
    await page.getByLabel('Lengths, in tokens').fill('256');
    await page.getByLabel('Margin, in points').fill('40');
    await press(page, 'Start');
    await expect(section(page, 'Answer')).toContainText(
      /As good.*On “Stock” \(shelves \d+\), at 256 tokens/s,
    );
  } finally {
    await server.close();
  }
});
