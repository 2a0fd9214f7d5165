import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { importRunFile, test } from '../support/app.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { makeRun, makeTrial } from '../support/trials.ts';

const NAME = 'A <b>bold</b> & small model';

async function openRun(page: Page): Promise<string> {
  const { run, trials } = await scriptedRun(
    [
      { tasks: ['ladder/soluble'], settings: { format: ['code', 'story'], steps: [1, 4] } },
      { tasks: ['recall/config'], settings: { position: ['start', 'end'] }, lengths: [1024, 2048] },
    ],
    4,
    ({ id }) => /steps=1|story|position=end/.test(id),
    { model: { ...makeRun().model, name: NAME } },
  );
  const lost = makeTrial({ id: 'ladder/soluble@2:steps=4:seed=0:index=9', outcome: 'error', sample: null });
  const file = [...writeRunFile({ run, trials: [...trials, lost] })].join('');
  await page.goto('./');
  await importRunFile(page, 'run.longtrack.jsonl', file);
  await page.getByRole('link', { name: NAME, exact: true }).click();
  return file;
}

async function saved(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page
      .getByRole('button', { name: button })
      .or(page.getByRole('menuitem', { name: button }))
      .first()
      .click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('the menu exports a report like that of the command line, and zips of the other formats', async ({
  page,
}) => {
  const input = await openRun(page);
  const fromMenu = async (item: string) => {
    await page.getByRole('button', { name: 'More exports' }).click();
    return saved(page, item);
  };
  const logs = await fromMenu('Inspect logs');
  expect(logs.name).toMatch(/\.inspect\.zip$/);
  const tasks = Object.values(unzipSync(logs.bytes)).map((log) => JSON.parse(strFromU8(log)).eval.task);
  expect(tasks).toEqual(['ladder/soluble', 'recall/config']);
  expect(Object.keys(unzipSync((await fromMenu('Every Eval Ever')).bytes))).toHaveLength(2);
  await expect(page.getByText('with none, or in a cell with too many missing')).toBeVisible();

  const report = (await fromMenu('HTML report')).bytes.toString();
  const args = ['dist-cli/longtrack.js', 'export', '-', '--format', 'html', '--out', '-'];
  expect(report).toBe(execFileSync('node', args, { input, encoding: 'utf8' }));
  await page.goto('about:blank');
  await page.setContent(report);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(page.getByRole('img', { name: 'Accuracy by level and format' })).toContainText('50%');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 20, 24)');
});

test('every kind of chart is saved standing alone', async ({ page }) => {
  await openRun(page);
  const charts = {
    'accuracy against steps': /code.*story.*or chance/,
    'Accuracy by level and format': /soluble.*50%.*100%/,
    'accuracy by position and length': /2K tokens.*Start.*100%/,
    'Capability map, in direct mode': /Effective length.*recall\/config.*chance/,
    'Why answers were wrong': /By luck.*Stale/,
  };
  for (const [label, words] of Object.entries(charts)) {
    const svg = (await saved(page, new RegExp(`^Save as SVG: .*${label}`))).bytes.toString();
    const text = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
      svg,
    );
    expect(text).toContain(`${label}${NAME} (gguf, Q8_0)`);
    expect(text).toMatch(words);
    expect(svg).toContain('fill="#0072b2"');
    expect(svg).not.toMatch(/var\(|currentColor|(fill|stroke)=""/);
  }

  await page.emulateMedia({ colorScheme: 'dark' });
  const { name, bytes } = await saved(page, 'Save as PNG: Accuracy by level');
  expect(name).toBe('a-b-bold-b-small-model-accuracy-by-level-and-format.png');
  const picture = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const context = new OffscreenCanvas(1, 1).getContext('2d')!;
    context.drawImage(image, 0, 0);
    return { width: image.width, corner: [...context.getImageData(0, 0, 1, 1).data] };
  }, bytes.toString('base64'));
  expect(picture).toEqual({ width: 2160, corner: [0x1b, 0x1e, 0x24, 255] });
});
