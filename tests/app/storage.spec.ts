import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { type Item, writeBackup } from '../../src/store/backup/backup.ts';
import { addModelFile, exported, press, section, test, visit } from '../support/app.ts';
import { ABOUT, databaseItems } from '../support/backup-items.ts';
import { mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';
import { tinyModel } from '../support/tiny-model.ts';
import { makeRun } from '../support/trials.ts';

const { model } = makeRun();
const setting = (name: string, value: unknown): Item => ({ kind: 'setting', value: { name, value } });
const items = [
  setting('machine', { name: 'Mine', powerMode: '' }),
  setting('keylessServers', ['http://127.0.0.1:1/v1']),
  ...(await databaseItems()),
];
const BACKUP = await (await writeBackup(items, ABOUT)).text();

const restore = (page: Page, text: string) =>
  page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'b.jsonl', mimeType: '', buffer: Buffer.from(text) });
const backUp = async (page: Page) => readFile(await exported(page, 'Back up everything'), 'utf8');
const records = (text: string) =>
  text
    .split('\n')
    .slice(1)
    .map((line) => line && JSON.parse(line));

test('a backup moves everything but keys to another browser, and a bad one changes nothing', async ({
  page,
  browser,
  site,
}) => {
  const server = await mockServer(undefined, { key: 'sk-secret' });
  await addServedModel(page, server.url, 'sk-secret');
  await visit(page, 'Run it.');
  await server.close();
  await visit(page, 'Storage');
  await restore(page, BACKUP.slice(0, -10));
  await expect(page.getByRole('alert')).toContainText(/cut short.*Nothing was changed/);
  await expect(section(page, 'Runs')).toContainText('None yet');

  await restore(page, BACKUP);
  await expect(section(page, 'Backup')).toContainText(
    'Restored 1 run, 2 datasets or texts, 1 speed result, 1 talk, 1 training, 1 model, and 1 setting.',
  );
  const saved = await backUp(page);
  expect(saved).toContain(server.url);
  expect(saved).not.toMatch(/sk-secret|keylessServers/);
  await restore(page, saved);
  await expect(section(page, 'Backup')).toContainText('Nothing was added');

  const other = await browser.newPage();
  await other.goto(`${site}#/storage`);
  await restore(other, saved);
  await press(other, 'Reload to use what was restored');
  await expect(section(other, 'Runs')).toContainText('3 trials');
  expect(records(await backUp(other))).toEqual(records(saved));
  await other.close();
});

test('everything is listed with its size, and is deleted only after a confirmation', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto('./');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await addModelFile(page, await tinyModel());
  await page.evaluate(async () => {
    const cache = await caches.open('webllm/model');
    await cache.put(new URL('old-mirror/shard.bin', location.href), new Response(new Uint8Array(2e6)));
  });
  await visit(page, 'Storage');
  await restore(page, BACKUP);
  await expect(section(page, 'Models')).toContainText(/Files of no listed model.*2 MB.*Tiny.*\d+ KB/s);
  await expect(section(page, 'Datasets')).toContainText('<b>Tales</b>');
  await expect(section(page, 'Room')).toContainText(/\d MB used/);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const deletes = page.getByRole('button', { name: /^Delete/ });
  page.once('dialog', (dialog) => dialog.dismiss());
  await deletes.first().click();
  page.on('dialog', (dialog) => dialog.accept());
  for (let left = 8; left > 0; left--) {
    await expect(deletes).toHaveCount(left);
    await deletes.last().click();
  }
  await expect(page.getByText('None yet')).toHaveCount(3);
});

test('a run discards the damaged files of an MLC model, and keeps the sound ones', async ({ page }) => {
  await page.goto('./#/storage');
  const weights = new URL('weights/resolve/main/', page.url()).href;
  const source = { kind: 'mlc' as const, weights, library: `${weights}library.wasm` };
  const run = makeRun({ model: { ...model, engine: 'webllm', source } });
  await restore(page, await (await writeBackup([{ kind: 'run', value: { run, trials: [] } }], ABOUT)).text());
  await expect(section(page, 'Runs')).toContainText(model.name);
  await page.evaluate(
    async ([weights, digest]) => {
      const cache = await caches.open('webllm/model');
      const headers = { 'x-longtrack-sha256': digest! };
      for (const body of ['sound', 'damaged'])
        await cache.put(weights + body, new Response(body, { headers }));
    },
    [weights, createHash('sha256').update('sound').digest('hex')],
  );
  await visit(page, 'Run');
  await press(page, 'Resume');
  await expect(section(page, 'Progress')).toContainText('Could not go on');
  const kept = await page.evaluate(async () =>
    (await (await caches.open('webllm/model')).keys()).map(({ url }) => url),
  );
  expect(kept).toEqual([`${weights}sound`]);
});
