import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { estimateTokens } from '../../src/core/tasks/length.ts';
import { exported, exportedRun, finish, press, section, test, visit } from '../support/app.ts';
import { mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';
import { expectUsable } from '../support/usable.ts';
import { solveLadder } from '../tasks/kits/ladder-solver.ts';

test('Start finds a limit, which is stored like any run and can go on', async ({ page }) => {
  const server = await mockServer(({ say, prompt }) =>
    say({
      text:
        prompt.endsWith('number only.') && prompt.includes('```') && estimateTokens(prompt) < 600
          ? solveLadder(prompt)
          : '77',
    }),
  );
  try {
    await addServedModel(page, server.url, '');
    await page.evaluate(() => (location.hash = '#/demo/search'));
    await page.getByRole('combobox', { name: 'Task' }).selectOption('ladder/aperiodic');
    await page.getByRole('textbox', { name: /^steps/ }).fill('2');
    await page.getByLabel('Minutes').fill('0.08');
    await page.getByLabel('Up to').fill('many');
    await press(page, 'Start');
    await expect(page.getByRole('alert')).toContainText('"Up to" must be a whole number');
    await page.getByLabel('Up to').fill('2k');
    await press(page, 'Start');
    await finish(page);
    const card = section(page, 'Result of m');
    await expect(card).toContainText(/At \d+ tokens it got (\d+) of \1 right/);
    await expectUsable(page);
    expect((await readFile(await exported(page, 'Save as a picture'))).subarray(1, 4).toString()).toBe('PNG');

    await visit(page, 'See an example.');
    await expect(section(page, 'Reply')).toContainText('77');
    const trialAddress = page.url();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(card).toBeVisible();
    await page.goto(trialAddress);
    await press(page, 'Close');

    const before = await exportedRun(page);
    await press(page, 'Keep going');
    await finish(page);
    expect((await exportedRun(page)).trials.length).toBeGreaterThan(before.trials.length);
    await page.goto(`./#/run/search?saved=${before.run.id}`);
    await expect(card).toBeVisible();
    await visit(page, 'Results');
    await expect(page.getByRole('group', { name: 'Runs' })).toContainText(/It (loses|holds|beats)/);
    await visit(page, 'Find limits');
    await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible();
  } finally {
    await server.close();
  }
});

test('reference results show on a first visit, and a link fetches no other address unasked', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('./');
  await expect(page.getByRole('navigation', { name: 'Places' }).getByRole('link')).toHaveCount(5);
  await press(page, 'SmolLM2 360M');
  const headline = await section(page, 'Result of SmolLM2 360M').getByRole('heading').innerText();
  await expectUsable(page);
  await visit(page, 'Open the whole result.');
  await expect(page.getByRole('main')).toContainText(
    /Scored again here:\s+(\d+) replies, of which\s+\1\s+agreed/,
  );
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await expectUsable(page);
  await visit(page, 'Results');
  await expect(page.getByText('No runs yet')).toBeVisible();

  const address = 'https://example.test/run.jsonl';
  let fetches = 0;
  await page.context().route(address, (route) => {
    fetches++;
    return route.fulfill({
      path: 'public/references/smollm2-135m.longtrack.jsonl',
      headers: { 'Access-Control-Allow-Origin': '*' },
    });
  });
  await page.goto(`./#/results?from=${encodeURIComponent(address)}`);
  await expect(page.getByRole('main')).toContainText('contacts example.test');
  expect(fetches).toBe(0);
  await press(page, 'Fetch and check it');
  await press(page, 'Keep a copy');
  await expect(page.getByRole('button', { name: 'Export run file' })).toBeVisible();
});
