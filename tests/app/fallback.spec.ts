import { expect, type Page } from '@playwright/test';
import { findModel } from '../../src/engines/catalogue/catalogue.ts';
import { addCells, press, section, setMirror, start, test, visit } from '../support/app.ts';
import { claimGpu } from '../support/devices.ts';
import { storedTrials } from '../support/faults.ts';
import { startMirror } from '../support/mirror.ts';
import { tinyModel } from '../support/tiny-model.ts';

const GGUF_PATH = new URL(findModel('smollm2-135m-q8_0')!.source.url).pathname;

async function report(page: Page): Promise<string> {
  await press(page, 'Copy a report');
  return page.evaluate(() => navigator.clipboard.readText());
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a failed model is offered as a GGUF and then on the CPU, and each failure gives a report', async ({
  page,
}) => {
  // These files load, and are not the model.
  const mirror = await startMirror({ [GGUF_PATH]: await tinyModel() });
  await page.addInitScript(claimGpu, 'intel');
  await page.goto('./');
  await setMirror(page, mirror.url);
  await visit(page, 'Run');
  await addCells(page, 'ladder/aperiodic', { steps: '1' });
  await start(page, 1);

  const alert = page.getByRole('alert');
  await expect(alert).toContainText('needs a GPU');
  expect(await report(page)).toMatch(
    /^Message: .+\nStage: limits \(unsupported\)\nModel: smollm2-135m-q0f16 on webllm\nAdapter: intel.*\nLimits: .+\nBrowser: Chrome \d+.*\nVersions: Longtrack .*web-llm 0\.2\.86/,
  );
  expect(mirror.requests).toEqual([]);

  await press(page, 'Run its GGUF build (145 MB to download)');
  await expect(alert).toContainText('Asked for the capital of France');
  expect(await report(page)).toContain('Stage: known-answers (self_check)\nModel: smollm2-135m-q8_0 on gguf');

  await press(page, 'Run it on the CPU');
  await expect(section(page, 'Progress')).toContainText('Could not go on');
  await expect(alert.getByRole('button')).toHaveText(['Copy a report']);
  expect(await storedTrials(page)).toEqual([]);
  await visit(page, 'Results');
  await expect(page.getByRole('link', { name: 'SmolLM2 135M' })).toHaveCount(1);
  await mirror.close();
});

test('the first model suits the GPU', async ({ page }) => {
  await page.addInitScript(claimGpu, 'nvidia');
  await page.goto('./#/run/suite');
  await expect(page.getByRole('combobox', { name: 'Model', exact: true })).toHaveValue('qwen3.5-0.8b');
  await expect(section(page, 'Plan')).toContainText(/About (\d+ s|[12] min)/);
});
