import { expect, type Page } from '@playwright/test';
import { findModel } from '../../src/engines/catalogue/catalogue.ts';
import {
  addCells,
  addModelFile,
  choose,
  exportedRun,
  finish,
  press,
  section,
  start,
  test,
  visit,
} from '../support/app.ts';
import { startMirror } from '../support/mirror.ts';
import { tinyModel } from '../support/tiny-model.ts';

// These use random-weight models: they test the way from a button to the engine and back, not answers.

async function setUp(page: Page, options: Parameters<typeof tinyModel>[0] = {}): Promise<void> {
  await page.goto('./');
  await addModelFile(page, await tinyModel(options));
  await addCells(page, 'ladder/aperiodic', { steps: '1, 2' });
}

test('cells past the window are listed before the run, are never scored, and samples can be added', async ({
  page,
}) => {
  await setUp(page, { trainedLength: 1024 });
  await addCells(page, 'ladder/aperiodic', { steps: '1', tokens: '8k' });
  await page.getByText('1 cell past the 1K window').click();
  await expect(section(page, 'Plan')).toContainText('ladder/aperiodic (steps=1, 8K tokens)');
  await choose(page, 'Likelihood');
  await start(page, 2);
  await finish(page);
  await expect(section(page, 'About this run')).toContainText('2 of 6 trials have no score: 2 too long');
  const { trials } = await exportedRun(page);
  expect(trials.map(({ id, outcome }) => id.includes('8192') === (outcome === 'too_long'))).toEqual(
    Array(6).fill(true),
  );
  expect(trials[0]).toMatchObject({ mode: 'likelihood', logprobs: expect.any(Object) });

  await page.getByLabel('More samples a cell').fill('1');
  await press(page, 'Add and run');
  await finish(page);
  const extended = await exportedRun(page);
  expect(extended.trials).toHaveLength(9);
  expect(extended.trials.slice(0, 6)).toEqual(trials);
});

test('queued models take the same samples, in both modes, and are shown side by side', async ({ page }) => {
  await page.goto('./');
  await addModelFile(page, await tinyModel({ architecture: 'mamba', chatTemplate: null }), 'Tiny mamba');
  await setUp(page);
  await page.getByLabel('Queue another model').selectOption({ label: 'Tiny mamba' });
  await choose(page, 'Does thinking help');
  await page.getByLabel('Budget, in tokens').fill('16');
  await start(page, 2);
  await finish(page);
  await expect(section(page, 'Accuracy against steps')).toContainText('Tiny mamba, reasoning');
  await page.getByRole('link', { name: 'Tiny mamba' }).first().click();
  await expect(section(page, 'Does thinking help?')).toContainText('a budget of 16 tokens');
  await expect(section(page, 'About this run')).toContainText('ran as plain completion');
});

test('an engine that fails its self-check scores nothing', async ({ page }) => {
  await setUp(page, { broken: true });
  await start(page, 2);
  await expect(page.getByRole('alert')).toContainText('logits are not finite');
  await expect(section(page, 'Progress')).toContainText('0 of 4 trials');
});

test('a download shows its progress and can be stopped', async ({ page }) => {
  const { name, source } = findModel('smollm2-135m-q8_0')!;
  const mirror = await startMirror({
    [new URL((source as { url: string }).url).pathname]: await tinyModel(),
  });
  mirror.throttle(20_000);
  await page.goto('./#/models');
  await page.getByLabel('Mirror of huggingface.co').fill(mirror.url);
  await press(page, 'Save the mirrors');
  await press(page, `Use ${name}`);
  expect(mirror.requests).toEqual([]);
  await visit(page, 'Run');
  await start(page, 1);
  await expect(section(page, 'Progress')).toContainText(/Downloading: \d+ KB of \d+ KB/);
  await press(page, 'Stop');
  await expect(section(page, 'Progress')).toContainText('Stopped');
  await mirror.close();
});

test('the form explains what it cannot take, fits the time, and has the architecture preset', async ({
  page,
}) => {
  await page.goto('./#/run/suite');
  await page.getByLabel('fit it to these minutes').fill('30');
  await expect(section(page, 'Plan')).toContainText(/About (2\d|30) min/);
  await page.getByLabel('Seed').fill('-1');
  await expect(section(page, 'Plan')).toContainText('The seed must be a whole number');
  await page.getByLabel('Seed').fill('');

  await addCells(page, 'ladder/general-finite', { variables: '40' });
  await expect(page.getByRole('alert')).toContainText('variables cannot be "40"');
  await addCells(page, 'ladder/general-finite', { variables: '4' });
  await expect(section(page, 'Plan')).toContainText(/five/);

  await press(page, 'Set a transformer against a hybrid and a recurrent model');
  await expect(section(page, 'Model')).toContainText(/Transformer.*hybrid;.*recurrent;/s);

  await visit(page, 'Models');
  const header = Buffer.from('{"w":{"dtype":"F32","shape":[1],"data_offsets":[0,4]}}');
  const buffer = Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.alloc(4),
  ]);
  await page
    .getByLabel('Choose a model file')
    .setInputFiles({ name: 'model.safetensors', mimeType: '', buffer });
  await expect(page.getByRole('alert')).toContainText('Convert it first');
  await expect(page.getByText('convert_lora_to_gguf.py')).toBeVisible();
});

test.describe('without the offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('a worker that cannot be loaded is reported, and not waited for', async ({ page, context }) => {
    await context.route(/\/samples-[\w-]+\.js$/, (route) => route.abort());
    await page.goto('./#/run/suite');
    await expect(page.getByRole('region', { name: 'Plan' })).toContainText('could not be loaded');
  });
});
