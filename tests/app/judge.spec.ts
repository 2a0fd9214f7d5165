import { expect } from '@playwright/test';
import { writeRunFile } from '../../src/formats/run-file.ts';
import {
  addModelFile,
  exportedRun,
  finish,
  importRunFile,
  press,
  section,
  test,
  visit,
} from '../support/app.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { tinyModel } from '../support/tiny-model.ts';

test('free-form answers wait for a judge, whose nonsense passes nothing, and the user can rule', async ({
  page,
}) => {
  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await visit(page, 'Datasets');
  const table = 'question,answer,context\nWho signed?,Ada Lindqvist,Ada Lindqvist signed the lease.\n';
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'leases.csv', mimeType: '', buffer: Buffer.from(table) });
  await press(page, 'Store the dataset');
  await press(page, 'Run leases');
  await press(page, 'Start');
  await finish(page);

  const judging = section(page, 'Judging');
  await expect(judging).toContainText('No rule could settle 1 answer');
  await page.getByLabel('Judge', { exact: true }).selectOption({ label: 'Tiny' });
  await press(page, 'Judge them');
  await expect(judging).toContainText('a judge gave no verdict that could be read', { timeout: 120_000 });
  await press(page, '1 answer');
  await press(page, 'Mark as wrong');
  await expect(page.getByRole('dialog')).toContainText('You judged it wrong.');
  await press(page, 'Close');
  await expect(section(page, 'Cells')).toContainText('0 of 1');
  expect((await exportedRun(page)).trials[0]!.judgements).toMatchObject([
    { by: 'judge', name: 'Tiny', verdict: 'error' },
    { by: 'user', verdict: 'wrong' },
  ]);
});

test('an imported run is scored again, and a grade that disagrees is shown and corrected', async ({
  page,
}) => {
  const { run, trials } = await scriptedRun([{ tasks: ['ladder/soluble'] }], 2, () => false);
  const flattered = { ...trials[0]!, outcome: 'correct' as const, score: 1, diagnosis: undefined };
  await page.goto('./');
  await importRunFile(
    page,
    'run.jsonl',
    [...writeRunFile({ run, trials: [flattered, trials[1]!] })].join(''),
  );
  await page.getByText('1 disagreement.').click();
  await expect(page.getByRole('row', { name: flattered.id })).toContainText(/correct, target.*wrong, target/);
  await page.getByRole('link', { name: run.model.name, exact: true }).first().click();
  await expect(section(page, 'Cells')).toContainText('0 of 2');
});

test("the user overrules a rule's verdict on a generated task, and it stays marked as theirs", async ({
  page,
}) => {
  const record = await scriptedRun([{ tasks: ['ladder/soluble'] }], 2, () => false);
  await page.goto('./');
  await importRunFile(page, 'run.jsonl', [...writeRunFile(record)].join(''));
  await page.getByRole('link', { name: record.run.model.name, exact: true }).first().click();
  await press(page, 'Read the trials');
  await press(page, 'Mark as correct');
  await expect(page.getByRole('navigation', { name: 'Trials' })).toContainText('Your verdict');
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText('You judged it correct.');
  await press(page, 'Close');
  await expect(section(page, 'Cells')).toContainText('1 of 2');
  await expect(section(page, 'Judging')).toContainText('1 answer judged by you');
});
