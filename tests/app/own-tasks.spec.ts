import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { MINE, readShelf } from '../library/examples.ts';
import { addCells, exported, finish, importRunFile, start, test as base, visit } from '../support/app.ts';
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
