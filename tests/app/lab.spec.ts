import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readTrainingFile } from '../../src/lab/training-file.ts';
import { exported, press, section, test, visit } from '../support/app.ts';

const SLOW = { timeout: 240_000 };

const exportedTrainings = async (page) =>
  readTrainingFile(await readFile(await exported(page, 'Export lab file'), 'utf8'));

test('the lab trains, pauses, rounds, and keeps its results', async ({ page }) => {
  page.on('dialog', (dialog) => dialog.accept());
  const [progress, stored] = [section(page, 'Progress'), section(page, 'Stored trainings')];
  const verdicts = page.getByRole('group', { name: 'Parity: verdicts' });
  await page.goto(
    './#/lab?problems=parity&archs=deltanet&width=16&trainLength=16&updates=500&seed=1&seeds=1',
  );
  await page.getByRole('checkbox', { name: /^Transformer Attention/ }).check();
  await press(page, 'Train');
  await press(page, 'Pause');
  await visit(page, 'Classify');
  await visit(page, 'Lab');
  await expect(progress).toContainText('Paused');
  await press(page, 'Resume');
  await expect(progress).toBeHidden(SLOW);
  await expect(verdicts.getByRole('row', { name: /DeltaNet/ })).toContainText('Generalised');
  await expect(verdicts.getByRole('row', { name: /Transformer/ })).toContainText(/did not/i);

  await expect(page.getByRole('img', { name: 'Learned eigenvalues' })).toContainText('Layer 2, head 2');
  await page.getByLabel('Bits to keep').selectOption('2 bits');
  await press(page, 'Round and test');
  await expect(
    section(page, 'A closer look')
      .getByRole('listitem')
      .filter({ hasText: /2 bits$/ }),
  ).toBeVisible(SLOW);
  await page.getByLabel('Model to look at').selectOption('Transformer on parity, seed 1');
  await press(page, 'Test farther');
  await expect(section(page, 'A closer look')).toContainText('tested to 4,096 steps', SLOW);
  await page.getByLabel('Seeds', { exact: true }).fill('2');
  await press(page, 'Train');
  await press(page, 'Stop');
  await expect(progress).toBeHidden();

  await page.getByRole('spinbutton', { name: 'Updates' }).fill('600');
  await page.reload();
  await expect(stored).toContainText('2 trainings');
  await expect(verdicts).toBeHidden();
  await page.getByRole('spinbutton', { name: 'Updates' }).fill('500');
  await expect(verdicts).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect(await readFile(await exported(page, 'Export CSV'), 'utf8')).toMatch(
    /^parity,deltanet,16,16,500,1,\d+,wasm,2,64000,/m,
  );
  const text = await readFile(await exported(page, 'Export lab file'), 'utf8');
  await press(page, 'Delete all');
  await expect(verdicts).toBeHidden();
  const file = (name, buffer) => ({ name, mimeType: '', buffer });
  await page
    .getByLabel('Import a lab file')
    .setInputFiles([
      file('torn', Buffer.from(text.slice(0, 99))),
      file('wide', Buffer.from(`\ufeff${text}`, 'utf16le')),
    ]);
  await expect(stored).toContainText(/torn: .*cut short.*wide: imported 2 trainings/s);
  expect(await exportedTrainings(page)).toEqual(readTrainingFile(text));
});
