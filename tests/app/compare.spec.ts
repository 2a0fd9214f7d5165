import { expect, type Page } from '@playwright/test';
import type { RunRecord } from '../../src/core/records/run.ts';
import type { Step } from '../../src/experiments/suite/schedule.ts';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { importRunFile, press, section, test, visit } from '../support/app.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { makeRun } from '../support/trials.ts';

const grids = [{ tasks: ['recall/config', 'tracking/world'], lengths: [512, 1024, 2048] }];
const runOf = (name: string, isRight: (step: Step) => boolean, overrides = {}) =>
  scriptedRun(grids, 8, isRight, {
    id: name,
    model: { ...makeRun().model, id: name, name, trainedLength: 1024 },
    ...overrides,
  });
const fades = ({ id }: Step) => id.startsWith('recall') || id.includes('tokens=512');

async function importRuns(page: Page, ...records: RunRecord[]): Promise<void> {
  await page.goto('./');
  for (const record of records) {
    await importRunFile(page, 'run.longtrack.jsonl', [...writeRunFile(record)].join(''));
    await page.getByRole('link', { name: record.run.model.name, exact: true }).waitFor();
  }
}

test('a report has a map, effective lengths, and speed', async ({ page }) => {
  await importRuns(page, await runOf('Fading', fades));
  await visit(page, 'Fading');
  const lengths = section(page, 'Effective length');
  await expect(lengths.getByRole('row', { name: /Recall/ })).toContainText(
    /At least 1K.*says nothing of 2K/s,
  );
  await expect(lengths.getByRole('row', { name: /tracking/ }).getByRole('cell')).toHaveText([
    'direct',
    '512',
    '512 to 512',
    '512, 1K',
    /more than noise/,
  ]);
  const row = section(page, 'Capability map').getByRole('row', { name: /tracking\/world/ });
  await expect(row.getByRole('cell')).toHaveText([/^100%/, /^0%/, 'Too long', /^512/]);
  await expect(section(page, 'Speed against length').getByRole('img')).toHaveCount(2);
  await row.getByRole('button').last().click();
  await expect(page.getByRole('dialog')).toContainText('tracking/world@2:tokens=1024');
});

test('the leaderboard has ties, follows the ticks, and leads to the samples that flipped', async ({
  page,
}) => {
  const near = await runOf('Near', ({ index, cell }) => index + cell > 0);
  await importRuns(page, await runOf('Fading', fades), await runOf('Best', () => true), near);
  const rows = section(page, /^Leaderboard/).locator('tbody tr');
  await expect(rows).toHaveText([/^1=\s*Best.*Near.*100%/s, /^1=\s*Near/, /^3\s*Fading.*75%/s]);

  await page.getByLabel('Compare Best').check();
  await page.getByLabel('Compare Fading').check();
  await expect(rows).toHaveCount(2);
  await press(page, 'Compare the ticked runs');
  await expect(section(page, 'Paired comparison')).toContainText(
    /Best is better.*16 pairs that neither side could take/s,
  );
  await press(page, 'Read the 8 samples that flipped');
  await press(page, 'Next');
  const sides = page.getByRole('dialog').getByRole('article');
  await expect(sides).toHaveText([
    /Correct.*tokens=1024:seed=0:index=1/s,
    /Wrong.*tokens=1024:seed=0:index=1/s,
  ]);
});

test('two runs in different modes are compared, and two with other seeds are not', async ({ page }) => {
  const thinking = await runOf('Thinking', () => true, { modes: ['reasoning'], budget: 64 });
  await importRuns(page, await runOf('Fading', fades), thinking, await runOf('Apart', fades, { seed: 3 }));
  await page.goto('./#/results?compare=Fading&compare=Thinking');
  await expect(section(page, 'Paired comparison')).toContainText(/Thinking is better.*modes differ/s);
  await page.goto('./#/results?compare=Fading&compare=Apart');
  await expect(section(page, 'Paired comparison')).toContainText('their seeds are 0 and 3');
});
