import { expect, type Page } from '@playwright/test';
import { addCells, choose, exportedRun, finish, press, section, start, test, visit } from '../support/app.ts';
import { mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';

const KEY = 'sk-secret-123';

const storedIn = async (page: Page) =>
  JSON.stringify([
    await page.context().storageState({ indexedDB: true }),
    await page.evaluate(() => ({ ...sessionStorage })),
    page.url(),
  ]);

test('a run on a server makes requests at once, and asks for the key again after a reload', async ({
  page,
}) => {
  let hangs = false;
  const server = await mockServer(({ say }) => hangs || say(), { key: KEY });
  try {
    await addServedModel(page, server.url, 'wrong-key');
    await expect(page.getByRole('alert')).toContainText('refused the API key');
    await page.getByLabel('API key').fill(KEY);
    await press(page, 'Add the model');
    await visit(page, 'Run it.');
    await addCells(page, 'ladder/aperiodic', { steps: '1' });
    await choose(page, 'Direct');
    await page.getByLabel('Requests at once').fill('3');
    await expect(section(page, 'Plan')).toContainText('Trials');
    await expect(page.getByRole('main')).not.toContainText(/download|memory|GPU|nothing leaves/i);
    hangs = true;
    await start(page, 6);
    await expect.poll(() => server.calls.length).toBe(1 + 3);

    hangs = false;
    await page.reload();
    await expect(section(page, 'Connect to the server')).toContainText(server.url);
    await page.getByLabel('API key').fill(KEY);
    await press(page, 'Connect');
    await finish(page);
    const record = await exportedRun(page);
    expect(record.trials.map(({ reply }) => reply)).toEqual(Array(6).fill('7'));
    const stored = await storedIn(page);
    expect(stored).toContain(server.url);
    expect(stored + JSON.stringify(record)).not.toContain('secret');

    await visit(page, 'Models');
    const remove = page.getByRole('button', { name: 'Remove', exact: true });
    page.once('dialog', (dialog) => dialog.dismiss());
    await remove.click();
    await page.reload();
    page.once('dialog', (dialog) => dialog.accept());
    await remove.click();
    await expect(remove).toBeHidden();
  } finally {
    await server.close();
  }
});

test('a CORS block is explained', async ({ page }) => {
  const server = await mockServer(undefined, { cors: false });
  try {
    await addServedModel(page, server.url, '');
    await expect(page.getByRole('alert')).toContainText(/CORS.*allow the origin http:\/\/127/);
  } finally {
    await server.close();
  }
});
