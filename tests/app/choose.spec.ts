import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { exported, press, section, test, visit } from '../support/app.ts';
import { mockServer } from '../support/mock-server.ts';
import { tinyModel } from '../support/tiny-model.ts';
import { solveLadder } from '../tasks/kits/ladder-solver.ts';

async function askOnly(page, kind: string, length: string): Promise<void> {
  for (const box of await page.getByRole('group', { name: 'Kinds of task' }).getByRole('checkbox').all())
    await box.uncheck();
  await page.getByLabel(kind).check();
  await page.getByLabel('Lengths, in tokens').fill(length);
}

test("a server's models fill the list, a reload loses nothing, and the answer exports", async ({ page }) => {
  const server = await mockServer(
    async ({ body, prompt, say, fail }) => {
      if (!body.messages) return fail(404, 'Not found');
      await sleep(body.model === 'large' ? 12 : 0);
      say({ text: body.model !== 'tiny' && /at the end\?.*$/.test(prompt) ? solveLadder(prompt) : '77' });
    },
    { models: ['large', 'small', 'tiny'] },
  );
  try {
    await page.goto('./#/compare');
    await page.getByText("A server's models").click();
    await page.getByLabel('Address of the server').fill(server.url);
    await press(page, 'List its models');
    await expect(page.getByRole('list', { name: 'Chosen set-ups' }).getByRole('listitem')).toHaveCount(3);
    await askOnly(page, 'The ladder', '1k');
    await page.getByLabel('Margin, in points').fill('25');
    await expect(section(page, 'Plan')).toContainText(/at least \d+ contexts/);
    await press(page, 'Start');
    await expect(section(page, 'Progress')).toContainText('large: answering');
    await page.reload();

    const answer = section(page, 'Answer');
    await expect(answer.getByRole('heading')).toHaveText(
      /^Run small: it is the quickest .* within 25 points of large/,
      { timeout: 120_000 },
    );
    await expect(answer.getByRole('row', { name: /tiny/ })).toContainText(/Worse.*0 \((\d+)\) of \1/s);
    await expect(answer.getByRole('img', { name: 'Loss and seconds an answer' })).toContainText('small');
    expect(await readFile(await exported(page, 'Save as Markdown'), 'utf8')).toMatch(/^## Run small/);
    expect(await readFile(await exported(page, 'Save as HTML'), 'utf8')).toContain('<h1>Run small');
    const png = await readFile(await exported(page, 'Save as PNG: Loss and seconds an answer'));
    expect(png.subarray(1, 4).toString()).toBe('PNG');

    await section(page, 'What changed').getByRole('button', { name: /^Read/ }).click();
    await expect(page.getByRole('dialog').getByRole('article')).toHaveText([/Correct/, /Wrong/]);
    await press(page, 'Close');

    page.once('dialog', (dialog) => dialog.dismiss());
    await press(page, 'New choice');
    await expect(answer).toBeVisible();
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'New choice');
    await expect(answer).toBeHidden();
  } finally {
    await server.close();
  }
});

test('a catalogue model offers its caches, and a folder adds its models past one that is broken', async ({
  page,
}, { outputDir }) => {
  await mkdir(outputDir, { recursive: true });
  await writeFile(`${outputDir}/tiny.gguf`, await readFile(await tinyModel()));
  await writeFile(`${outputDir}/torn.gguf`, 'GGUF');
  await page.goto('./#/compare');
  await page.getByLabel('Model', { exact: true }).selectOption('SmolLM2 360M');
  await page.getByLabel('SmolLM2 360M Q8_0, q4_0 cache').check();
  await page.getByLabel('A folder of GGUF files').setInputFiles(outputDir);
  await expect(page.getByRole('alert')).toContainText('Left out. torn:');
  await press(page, 'Make it the reference');
  await expect(page.getByLabel('Label of set-up 1')).toHaveValue(/^tiny/);
  await expect(page.getByRole('button', { name: 'Start' })).toBeEnabled();
});

test('a contest that version 1 stored still opens', async ({ page }) => {
  const contest = await readFile(
    new URL('../fixtures/stored/version-1.contest.json', import.meta.url),
    'utf8',
  );
  await page.addInitScript((text) => localStorage.setItem('longtrack.contest', text), contest);
  await page.goto('./');
  await visit(page, 'Choose a set-up');
  await expect(section(page, 'Your last contest')).toContainText(/Alpha is better.*Pairs\s*50/s);
});
