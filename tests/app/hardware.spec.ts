import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readSpeedFile, writeSpeedFile } from '../../src/experiments/speed/file.ts';
import type { SpeedRecord } from '../../src/experiments/speed/record.ts';
import { addModelFile, choose, exported, press, section, test, visit } from '../support/app.ts';
import { startMirror } from '../support/mirror.ts';
import { mockServer, tokensIn } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';
import { makePass, makeSpeed } from '../support/speeds.ts';
import { tinyModel } from '../support/tiny-model.ts';

const exportedSpeed = async (page: Page) =>
  readSpeedFile(await readFile(await exported(page, 'Export result file')));

const importSpeeds = (page: Page, ...contents: (SpeedRecord | string)[]) =>
  page.getByLabel('Import results').setInputFiles(
    contents.map((content, index) => ({
      name: `${index}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(typeof content === 'string' ? content : writeSpeedFile(content)),
    })),
  );

async function chooseShortest(page: Page): Promise<void> {
  await visit(page, 'Hardware');
  await choose(page, 'Another model');
  await choose(page, 'Shortest');
}

test('a measurement climbs, is exported, and gives the Run page its curve', async ({ page }) => {
  await page.goto('./');
  await addModelFile(page, await tinyModel({ trainedLength: 1280 }));
  await expect(section(page, 'Plan')).toContainText('A rough guess');
  await visit(page, 'Hardware');
  await choose(page, 'Another model');
  await expect(section(page, 'Plan')).toContainText('1184 tokens at most');
  await choose(page, 'Shortest');
  await page.getByLabel('Climb to the longest').check();
  await page.getByLabel("The machine's name").fill('Desk');
  await page.getByLabel('Power mode').fill('quiet');
  await press(page, 'Start');

  const result = section(page, 'Score with Tiny');
  await result.waitFor({ timeout: 200_000 });
  for (const text of [
    '95% interval',
    'Non-default settings',
    "fills the model's window",
    /takes\s*about .* here/,
  ]) {
    await expect(result).toContainText(text);
  }
  const record = await exportedSpeed(page);
  expect(record).toMatchObject({
    status: 'done',
    machine: { name: 'Desk', powerMode: 'quiet' },
    engine: { backend: 'wasm', threads: expect.any(Number), compileMs: expect.any(Number) },
  });
  expect(record.passes.map(({ depth }) => depth)).toEqual([
    64, 256, 64, 256, 64, 256, 64, 256, 512, 1024, 1200,
  ]);
  for (const { depth, usage, firstTokenMs, wallMs } of record.passes) {
    expect(usage).toMatchObject({ promptTokens: depth, cachedTokens: 0, replyTokens: 16 });
    expect(firstTokenMs).toBeLessThan(wallMs);
  }
  expect(record.answers.map(({ reply }) => typeof reply)).toEqual(Array(4).fill('string'));
  expect(await readFile(await exported(page, 'Export CSV'), 'utf8')).toContain('Desk');

  await visit(page, 'Run');
  await expect(section(page, 'Plan')).toContainText('From its speed curve');
});

test("another file at the headline's address gets no headline, and a hidden tab is flagged", async ({
  page,
}) => {
  const path = '/Qwen/Qwen2.5-0.5B-Instruct-GGUF/resolve/main/qwen2.5-0.5b-instruct-q8_0.gguf';
  const mirror = await startMirror({ [path]: await tinyModel() });
  try {
    await page.addInitScript((models) => {
      localStorage.setItem('longtrack.mirrors', JSON.stringify({ models, libraries: '' }));
      Object.defineProperty(document, 'hidden', {
        get: () => document.body.textContent.includes('Repeat 2'),
      });
    }, mirror.url);
    await page.goto('./#/hardware');
    await choose(page, 'Shortest');
    await press(page, 'Start');
    const result = section(page, 'Score with Qwen2.5 0.5B');
    await result.waitFor({ timeout: 200_000 });
    await expect(result).toContainText('Not the pinned build');
    await expect(result).toContainText(/hidden during [1-3] of 6/);
    await visit(page, 'Run');
    await expect(section(page, 'Plan')).toContainText('Scaled from the speed of another model');
  } finally {
    await mirror.close();
  }
});

test('a stop, or a tab that dies in the climb, keeps what was measured', async ({ page, context }) => {
  let hangsFrom = 200;
  const server = await mockServer(({ prompt, say }) => tokensIn(prompt) > hangsFrom || say());
  try {
    await addServedModel(page, server.url, '');
    await visit(page, 'Run it.');
    await chooseShortest(page);
    await press(page, 'Start');
    await expect(section(page, 'Measuring')).toContainText('Warming up: 256');
    for (const name of ['Run', 'Lab', 'Demo']) {
      await visit(page, name);
      await expect(page.getByRole('main')).toContainText('other work would spoil the timings');
      await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    }
    await visit(page, 'being measured');
    await press(page, 'Stop');
    await expect(section(page, 'Score with m')).toContainText('It was stopped with 0 of 3 repeats done');

    hangsFrom = 900;
    await visit(page, 'New measurement');
    await page.getByLabel("The machine's name").fill('Rack');
    await page.getByLabel('Climb to the longest').check();
    await press(page, 'Start');
    await expect(section(page, 'Measuring')).toContainText('Climbing: 1K');
    await page.close();

    const next = await context.newPage();
    await next.goto('./#/hardware');
    await visit(next, 'Rack');
    await expect(section(next, 'Score with m')).toContainText(
      /from 3 repeats.*512 or more\s*It broke off at 1K/s,
    );
  } finally {
    await server.close();
  }
});

test('imported results are ranked with like ones only, and estimate nothing here', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 375, height: 800 });
  const usual = makeSpeed();
  const named = (name: string) => ({ id: name, machine: { name, powerMode: '' } });
  const tower = makeSpeed([3, 3.1, 2.9, 3, 3], {
    ...named('<b>Tower</b>'),
    answers: usual.answers.with(0, { ...usual.answers[0]!, reply: '5', answer: '5' }),
  });
  const sustained = [1, 0.9, 0.7].map((speed, round) =>
    makePass(2048, speed, { stage: 'sustained', round, startMs: round * 60_000 }),
  );
  const laptop = { ...usual, passes: [...usual.passes, ...sustained] };
  const unlike = makeSpeed(undefined, { ...named('Other'), protocol: 2 });

  await page.goto('./#/hardware');
  const estimate = await section(page, 'Plan').innerText();
  await importSpeeds(page, laptop, tower, unlike, '{"format": "longtrack-speed", "version": 7}');
  await expect(page.getByRole('alert')).toContainText('3.json: This speed result is version 7');
  await page.reload();
  expect(await section(page, 'Plan').innerText()).toBe(estimate);

  await visit(page, 'Laptop');
  await expect(section(page, 'Headline score')).toContainText(/takes\s*about .* there/);
  await expect(section(page, 'Sustained speed')).toContainText('70%');
  const machines = section(page, 'Machines');
  await expect(machines.getByRole('row', { name: /<b>Tower/ })).toContainText(
    /3\.00× \(2\.9\d× to 3\.0\d×\).*1 of 2/,
  );
  await expect(machines).toContainText(/Not comparable.*in its\s+protocol/s);
  await expect(machines.getByRole('img', { name: /fastest first/ })).toContainText(
    /1\. <b>Tower.*2\. Laptop/,
  );
  await press(page, 'Copy as Markdown');
  await expect(machines).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('| 2 | Laptop | 484');

  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Delete');
  await expect(machines).not.toContainText('Laptop');
});
