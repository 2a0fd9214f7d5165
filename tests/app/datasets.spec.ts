import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { loadDataset } from '../../src/cli/dataset-files.ts';
import { AA_LCR } from '../../src/formats/datasets/download.ts';
import { addModelFile, choose, exportedRun, finish, press, section, test, visit } from '../support/app.ts';
import { startMirror } from '../support/mirror.ts';
import { docxOf, paragraph, xlsxOf } from '../support/office.ts';
import { pdfOf } from '../support/pdf.ts';
import { tinyModel } from '../support/tiny-model.ts';

const preview = (page: Page) => section(page, 'How it was read');
const stored = (page: Page) => section(page, 'In this browser');

async function onDisk(name: string, content: string | Uint8Array): Promise<string> {
  const path = test.info().outputPath(name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
  return path;
}

async function drop(page: Page, name: string, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content] as const,
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a table and a folder of documents are previewed, stored once, run and deleted', async ({ page }) => {
  const rows = 'Question;Answer;Document\nHow deep?;3,5;well.pdf\nHow many?;12;库存.pdf\nWho?;Ada;gone.md\n';
  const table = await onDisk('site.csv', rows);
  await onDisk('papers/库存.pdf', pdfOf([['仓库里有十二箱']], { chinese: true }));
  const folder = dirname(await onDisk('papers/well.pdf', pdfOf([['The well is 3.5 m deep.']])));

  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await visit(page, 'Datasets');
  await page.getByLabel('Choose files').setInputFiles(table);
  await expect(page.getByRole('alert')).toContainText('row 2 needs "well.pdf"');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await expect(preview(page)).toContainText('The well is 3.5 m deep.');
  await press(page, 'Question 2');
  await expect(preview(page)).toContainText('仓库里有十二箱');
  await page.getByText('The questions left out').click();
  await expect(page.getByRole('row', { name: 'Row 4 Who? gone.md' })).toBeVisible();
  await expect(stored(page)).toContainText('Nothing yet');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(page, 'Store the dataset');
  const { id } = await loadDataset(table, { documents: folder });
  await expect(stored(page)).toContainText(id);

  await page.getByLabel('Choose a folder').setInputFiles(folder);
  await drop(page, 'again.csv', rows.replaceAll(';', '\t').replace('3,5', '3.5'));
  await press(page, 'Store the dataset');
  await expect(stored(page)).toContainText('already here, as site.');

  await press(page, 'Run site');
  await press(page, 'Start');
  await finish(page);
  const { trials } = await exportedRun(page);
  expect(trials.map((trial) => [trial.id, trial.sample?.target, typeof trial.reply]).sort()).toEqual([
    [`dataset@1:source=${id}:seed=0:index=0`, '3.5', 'string'],
    [`dataset@1:source=${id}:seed=0:index=1`, '12', 'string'],
  ]);

  await visit(page, 'Datasets');
  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete site');
  await expect(stored(page)).toContainText('Nothing yet');
});

test('a scanned PDF stores nothing, and a text is stored for padding', async ({ page }) => {
  await page.goto('./#/datasets');
  await choose(page, 'Text for padding');
  await page.getByLabel('Choose files').setInputFiles(await onDisk('scan.pdf', pdfOf([[], []])));
  await expect(page.getByRole('alert')).toContainText('"scan.pdf": It looks like a scanned PDF');
  await expect(stored(page)).toContainText('Nothing yet');

  await press(page, 'Remove scan.pdf');
  await drop(page, 'notes.md', '<b>The tide came in.</b> '.repeat(200));
  await expect(preview(page)).toContainText('<b>The tide came in.</b>');
  await press(page, 'Store the text');
  await expect(stored(page).getByRole('row', { name: /^notes Text for padding sha-/ })).toBeVisible();
});

test('AA-LCR comes from the mirror, can be cancelled, and says which models hold it', async ({ page }) => {
  const [csv, zip] = AA_LCR.files.map((path) => `/${AA_LCR.folder}/${path}`) as [string, string];
  const files: Record<string, string> = {};
  const mirror = await startMirror(files);
  try {
    await page.goto('./#/models');
    await page.getByLabel('Mirror of huggingface.co').fill(mirror.url);
    await press(page, 'Save the mirrors');
    await visit(page, 'Datasets');
    await choose(page, 'AA-LCR');
    await expect(section(page, 'Import')).toContainText(mirror.url);
    await press(page, 'Download AA-LCR');
    await expect(page.getByRole('alert')).toContainText('answered 404 for AA-LCR_Dataset.csv');

    files[csv] = await onDisk(
      'table.csv',
      'document_set_id,question,answer,data_source_filenames\nx,Who?,Ada,short.txt\nx,When?,May,long.txt\n',
    );
    const documents = { 'lcr/Legal/x/short.txt': 'Ada.', 'lcr/Legal/x/long.txt': 'In May. '.repeat(30_000) };
    files[zip] = await onDisk(
      'documents.zip',
      zipSync(Object.fromEntries(Object.entries(documents).map(([path, text]) => [path, Buffer.from(text)]))),
    );
    mirror.throttle(20);
    await press(page, 'Download AA-LCR');
    await expect(section(page, 'Import')).toContainText('Downloading AA-LCR_Dataset.csv');
    await press(page, 'Cancel');
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect(page.getByRole('alert')).toBeHidden();

    mirror.throttle(Infinity);
    await press(page, 'Download AA-LCR');
    await press(page, 'Store the dataset');
    await press(page, `Models for ${AA_LCR.name}`);
    const fits = page.getByRole('group', { name: 'Models that hold the prompts' });
    await expect(fits.getByRole('row', { name: /^All / })).toContainText('Qwen3.5');
    await expect(fits.getByRole('row', { name: /^1 of 2 / })).toContainText('SmolLM2');
  } finally {
    await mirror.close();
  }
});

test('answers that could be read in two ways are asked about, and each reading can be seen', async ({
  page,
}) => {
  await page.goto('./');
  await visit(page, 'Datasets');
  await drop(page, 'sums.csv', 'question,A,B,C,answer\nHow many wells?,2,3,1,1\n');
  await expect(page.getByRole('main')).toContainText("could be an option's text, or its place");
  await expect(preview(page)).toBeHidden();
  await page.getByRole('radio', { name: 'Counted from 0' }).check();
  await expect(preview(page)).toContainText(/Target\s*B/);
  await page.getByRole('radio', { name: 'As text' }).check();
  await expect(preview(page)).toContainText(/Target\s*C/);
  await press(page, 'Store the dataset');
  await expect(stored(page)).toContainText('sums');
  await expect(page.getByRole('radio', { name: 'As text' })).toBeHidden();
});

test('a workbook with Word and HTML documents is run, and reported by name, group and length', async ({
  page,
}) => {
  const rows = [0, 1, 2, 3].map((n) => [
    `w-${n}`,
    'How deep?',
    3,
    n % 2 ? 'b.html' : 'a.docx',
    n < 2 ? '1k' : '2k',
    `zone ${n % 2}`,
  ]);
  const files = [
    await onDisk(
      'wells.xlsx',
      xlsxOf({ rows: [['id', 'question', 'answer', 'document', 'length', 'area'], ...rows] }),
    ),
    await onDisk('a.docx', docxOf(paragraph('The well is 3 m deep.'))),
    await onDisk(
      'b.html',
      Buffer.from('<meta charset="shift_jis"><script>x</script><p>\x93\xfa\x96\x7b: 3 m', 'latin1'),
    ),
  ];
  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await visit(page, 'Datasets');
  await page.getByLabel('Choose files').setInputFiles(files);
  await expect(preview(page)).toContainText('The well is 3 m deep.');
  await press(page, 'Question 2');
  await expect(preview(page)).toContainText('日本: 3 m');
  await press(page, 'Store the dataset');
  await expect(stored(page)).toContainText((await loadDataset(dirname(files[0]!))).id);
  await press(page, 'Run wells');
  await press(page, 'Start');
  await finish(page);

  const groups = section(page, 'wells');
  await expect(groups.getByRole('row', { name: /^length: 2K/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('wells, in direct mode');
  await expect(page.getByRole('main')).not.toContainText('sha-');
  await groups.getByRole('button', { name: 'area: zone 1' }).click();
  await expect(page.getByRole('dialog')).toContainText('wells w-3');
  await press(page, 'Mark as correct');
  await press(page, 'Close');
  await expect(groups.getByRole('img', { name: /^Accuracy against length/ })).toBeVisible();
});
