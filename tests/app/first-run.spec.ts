import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { accuracyOf } from '../../src/core/analysis/accuracy.ts';
import { generateSample } from '../../src/core/tasks/sample.ts';
import { findModel } from '../../src/engines/catalogue/catalogue.ts';
import { readRunFile } from '../../src/formats/run-file.ts';
import {
  addCells,
  exported,
  finish,
  importRunFile,
  press,
  section,
  start,
  test,
  visit,
} from '../support/app.ts';
import { startMirror } from '../support/mirror.ts';
import { testModel } from '../support/test-model.ts';

const MODEL = findModel('smollm2-135m-q8_0')!;
const SAMPLES = 12;

test(
  'a trained model runs through a reload, and its export gives the same scores in a clean profile',
  { tag: '@trained' },
  async ({ page, browser, site }) => {
    const mirror = await startMirror({
      [new URL((MODEL.source as { url: string }).url).pathname]: await testModel(),
    });
    const origins = new Set<string>();
    page.context().on('request', (request) => origins.add(new URL(request.url()).origin));

    await page.goto('./');
    await expect(page.getByText('no usable GPU')).toBeVisible();
    await visit(page, 'Models');
    await page.getByLabel('Mirror of huggingface.co').fill(mirror.url);
    await press(page, 'Save the mirrors');
    await press(page, `Use ${MODEL.name}`);
    await addCells(page, 'ladder/r-trivial', { steps: '4' });
    await expect(section(page, 'Plan')).toContainText('A rough guess');
    await start(page, SAMPLES);

    const progress = page.getByRole('progressbar', { name: 'Trials' });
    await expect(progress).toHaveAttribute('aria-valuenow', /^[4-8]$/, { timeout: 200_000 });
    const reloadedAt = new Date().toISOString();
    const requestsBefore = mirror.requests.length;
    await page.reload();
    await finish(page);
    expect(mirror.requests.slice(requestsBefore).filter(({ method }) => method === 'GET')).toEqual([]);
    await mirror.close();
    expect([...origins].sort()).toEqual([new URL(site).origin, mirror.url].sort());

    const file = await readFile(await exported(page, 'Export run file'));
    const { trials } = readRunFile(file).record;
    expect(trials).toHaveLength(SAMPLES);
    expect(trials.filter(({ endedAt }) => endedAt < reloadedAt).length).toBeGreaterThanOrEqual(4);
    expect(trials.filter(({ endedAt }) => endedAt > reloadedAt).length).toBeGreaterThanOrEqual(4);
    for (const { engine, usage } of trials) {
      expect(engine).toMatchObject({ backend: 'wasm', build: expect.stringMatching(/^sha256:/) });
      expect(usage!.prefillMs).toBeGreaterThan(0);
    }
    const easy = accuracyOf(trials);
    expect(easy.low).toBeGreaterThan(easy.chance! + 0.1);

    const csv = await readFile(await exported(page, 'Export CSV'), 'utf8');
    const rows = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
    expect(rows.map(({ id, outcome }) => [id, outcome])).toEqual(
      trials.map(({ id, outcome }) => [id, outcome]),
    );

    const scores = await section(page, 'Cells').innerText();
    const clean = await (await browser.newContext()).newPage();
    await clean.goto(site);
    await importRunFile(clean, 'run.longtrack.jsonl', file);
    await visit(clean, MODEL.name);
    await expect(section(clean, 'Cells')).toHaveText(scores, { useInnerText: true });

    await press(clean, 'ladder/r-trivial');
    const question = generateSample(trials[0]!.id).input.split('\n').at(-1)!;
    await expect(section(clean, 'Prompt')).toContainText(question);
    await expect(section(clean, 'Reply')).toContainText(trials[0]!.reply!);
    await clean.context().close();

    await visit(page, 'Run');
    await expect(section(page, 'Plan')).toContainText('From its last run on this machine');
  },
);
