import { expect, type Page } from '@playwright/test';
import type { RunRecord } from '../../src/core/records/run.ts';
import { currentTasks } from '../../src/core/tasks/registry.ts';
import { generateSample } from '../../src/core/tasks/sample.ts';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { fails, planned, simulate, solving } from '../calibration/simulate.ts';
import { importRunFile, press, section, test, visit } from '../support/app.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { makeRun, makeTrial } from '../support/trials.ts';

const tasksIn = (pattern: RegExp) => currentTasks().flatMap(({ id }) => (pattern.test(id) ? id : []));
const fileOf = (record: RunRecord) => [...writeRunFile(record)].join('');

async function open(page: Page, record: RunRecord): Promise<void> {
  await page.goto('./');
  await importRunFile(page, 'run.longtrack.jsonl', fileOf(record));
  await page.getByRole('link', { name: record.run.model.name, exact: true }).click();
}

test('a ladder run shows its grid and diagnoses, and a point leads to a marked prompt', async ({ page }) => {
  const grid = { tasks: tasksIn(/^ladder/), settings: { format: ['code', 'story'], steps: [1, 4] } };
  await open(page, await scriptedRun([grid], 6, ({ id }) => id.includes('steps=1') || id.includes('story')));

  const row = section(page, 'Level by format').getByRole('row', { name: /soluble/ });
  await expect(row.getByRole('button')).toHaveText([/^50%/, /^100%/]);
  await expect(section(page, 'Why answers were wrong')).toContainText('24 wrong answers');
  await expect(section(page, 'Accuracy against sensitivity')).toBeVisible();
  await expect(section(page, 'Accuracy against chain depth')).toBeVisible();

  const chart = page.getByRole('img', { name: /Swapping values: accuracy against steps/ });
  await chart.locator('circle', { hasText: /^code 0% \(0% to 39%\), 6 scored/ }).click();
  const id = 'ladder/general-finite@2:steps=4:seed=0:index=0';
  const { input, metadata } = generateSample(id);
  const [start, end] = metadata.evidence.at(-1)!;
  await expect(page.getByRole('dialog')).toContainText(id);
  await expect(
    section(page, 'Prompt')
      .locator('mark', { hasText: input.slice(start, end).split('\n')[0]! })
      .first(),
  ).toBeVisible();

  await page.reload();
  await expect(page.getByRole('dialog')).toContainText(id);
  await press(page, 'Close');
  await press(page, 'Stale');
  await expect(section(page, 'Prompt').locator('mark.fault').first()).toBeVisible();
});

test('workloads show the capabilities, the ideal observer and the effect of thinking', async ({ page }) => {
  const grids = [{ tasks: tasksIn(/^(recall|tracking|pattern)/), lengths: [512, 1024] }];
  const modes = ['direct' as const, 'reasoning' as const];
  await open(
    page,
    await scriptedRun(grids, 4, ({ id, mode }) => id.startsWith('recall') || mode === 'direct', { modes }),
  );

  await expect(section(page, 'Capabilities')).toContainText(
    /Recall.*State tracking.*Pattern learning.*Ideal observer/s,
  );
  const thinking = section(page, 'Does thinking help?');
  await expect(thinking.getByRole('row', { name: /State tracking/ })).toContainText(/Thinking hurts.*−100/s);
  await expect(thinking.getByRole('row', { name: /Recall/ })).not.toContainText('hurts');

  await visit(page, 'Results');
  const across = section(page, /Recall against tracking and patterns, in reasoning/);
  await expect(across.getByRole('row', { name: /Test 135M/ })).toContainText(/100% \(.*\b0% \(.*\b0% \(/s);
});

test('recall alone is not set against capabilities that were not run', async ({ page }) => {
  await open(page, await scriptedRun([{ tasks: ['recall/config'], lengths: [512] }], 4, () => true));
  await visit(page, 'Results');
  await expect(page.getByRole('group', { name: 'Runs' })).toContainText('beats guessing at recall');
  await expect(section(page, /Recall against/)).toHaveCount(0);
});

test('missing trials leave ranges in a report, the leaderboard and a comparison', async ({ page }) => {
  const grid = [{ tasks: ['recall/config', 'tracking/world'], lengths: [512, 1024, 2048] }];
  const fading = ({ cell }) => (cell.tokens > 512 ? 0.3 : 1);
  const rival = await simulate(
    solving(() => 0.75),
    planned('Steady', grid, 20),
  );
  await open(page, rival);
  await open(page, await simulate(solving(fading, fails('too_long')), planned('Shy', grid, 20)));

  await expect(section(page, 'About this run')).toContainText(/\d+ of 120 trials have no score/);
  await expect(section(page, 'Effective length').getByRole('row', { name: /Recall/ })).toContainText(
    '512, uncertain',
  );
  await expect(section(page, 'Cells').getByRole('row', { name: /config.*2K/ })).toContainText(/\d+% to 100%/);
  await expect(section(page, 'Capabilities')).toContainText('Still possible');

  await visit(page, 'Results');
  const ranks = section(page, /Leaderboard/).locator('tbody td:first-child');
  await expect(ranks).toHaveText(['1–2', '1–2']);
  await page.getByRole('combobox', { name: 'Lengths' }).selectOption('Up to 512 tokens');
  await expect(ranks).toHaveText(['1', '2']);

  for (const name of ['Shy', 'Steady']) await page.getByLabel(`Compare ${name}`).check();
  await press(page, 'Compare the ticked runs');
  const compared = section(page, 'Paired comparison');
  await expect(compared).toContainText('Missing trials leave no verdict overall, but Shy is better at 512.');
  await expect(compared.getByRole('row', { name: /2K tokens/ })).toContainText('Cannot tell: trials missing');
});

test('markup in an imported run stays text', async ({ page }) => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  const run = makeRun({ model: { ...makeRun().model, name: markup } });
  await open(page, { run, trials: [makeTrial({ outcome: 'no_answer', reply: markup, device: markup })] });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(markup);
  await press(page, 'Read the trials');
  await expect(section(page, 'Reply')).toContainText(markup);
  await expect(page.locator('main img, main b')).toHaveCount(0);
});

test('a bad file is refused by name and stores nothing; a run is deleted only when confirmed', async ({
  page,
}) => {
  const record = { run: makeRun(), trials: [makeTrial()] };
  await page.goto('./');
  await importRunFile(page, 'newer.jsonl', fileOf(record).replace('"version":2', '"version":3'));
  await expect(page.getByRole('alert')).toContainText('newer.jsonl: This run file is version 3');
  await expect(page.getByText('No runs yet')).toBeVisible();

  await open(page, record);
  page.once('dialog', (dialog) => dialog.dismiss());
  await press(page, 'Delete');
  await page.reload();
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete');
  await expect(page.getByText('No runs yet')).toBeVisible();
});

test('a run at several positions shows heat maps, and a box leads to its trials', async ({ page }) => {
  const grid = {
    tasks: ['documents/retrieval', 'recall/config'],
    settings: { position: ['start', 'middle', 'end'] },
    lengths: [1024, 2048],
  };
  await open(page, await scriptedRun([grid], 4, ({ id }) => !/^documents.*middle:tokens=2048/.test(id)));

  const maps = section(page, 'Position by length');
  const middle = maps.getByRole('row', { name: /Middle/ }).getByRole('button');
  await expect(maps.getByRole('heading', { level: 3 }).first()).toHaveText('Pooled');
  await expect(middle).toHaveText([/^100%/, /^50%/, /^100%/, /^100%/, /^100%/, /^0%/]);
  await middle.last().click();
  await expect(page.getByRole('dialog')).toContainText('documents/retrieval@2:position=middle:tokens=2048');
});
