import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import {
  addCells,
  addModelFile,
  choose,
  exported,
  finish,
  press,
  section,
  start,
  test,
  visit,
} from '../support/app.ts';
import { type Call, mockServer } from '../support/mock-server.ts';
import { firstBall } from '../support/responders.ts';
import { addServedModel } from '../support/served-model.ts';
import { tinyModel } from '../support/tiny-model.ts';

const WRONG = 'Wrong: it said 8, and the answer is 7.';
const main = (page: Page) => page.getByRole('main');
const stage = (page: Page) => section(page, 'Stage').getByRole('img');
const pick = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
}

function missSwaps({ body, prompt, say, json }: Call) {
  if (body.prompt === undefined) return say({ text: firstBall(prompt) });
  const top = { [` ${firstBall(prompt)}`]: -0.2, ' the': -3 };
  json({
    choices: [{ logprobs: { top_logprobs: [top] } }],
    usage: { prompt_tokens: prompt.length, completion_tokens: 1 },
  });
}

async function withServer(
  page: Page,
  answer: (call: Call) => unknown,
  work: (calls: Call[]) => Promise<void>,
) {
  const server = await mockServer(answer);
  try {
    await addServedModel(page, server.url, '');
    await visit(page, 'Run it.');
    await work(server.calls);
  } finally {
    await server.close();
  }
}

test('on a phone, before any download, the puzzle and a recorded model play in under 1 MB', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const fetched: Promise<[string, number]>[] = [];
  page
    .context()
    .on('response', (response) =>
      fetched.push(response.body().then(({ length }) => [response.url(), length])),
    );
  await page.goto('./#/demo');
  await expect(stage(page)).toHaveAccessibleName(/^At the start: .*N is 8/);

  await press(page, 'Try it yourself, with the values hidden');
  await press(page, 'Step forward');
  await expect(stage(page)).toHaveAccessibleName(/hidden/);
  await expect(stage(page)).not.toContainText(/\d/);
  await press(page, '0');
  await expect(section(page, 'Stage')).toContainText(/you said 0.*until step 5/);
  await expect(section(page, /^SmolLM2/)).toContainText('Recording');
  await expect(main(page)).toContainText(WRONG);
  await expect(main(page)).toContainText('It first loses track at step 3.');
  await page.getByText(/as a table$/).click();
  await expect(page.getByRole('row')).toHaveCount(1 + 7);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await press(page, 'Shrink this failure');
  await expect(main(page)).toContainText(/Shrunk from 11 lines to \d in/);
  await expect(main(page)).toContainText('Wrong:');
  const files = await Promise.all(fetched);
  expect(files.filter(([url]) => /wasm|gguf|webllm/.test(url))).toEqual([]);
  expect(files.reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThan(1e6);
});

test('the presenter view is driven by keys, in every format, and fits one screen', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('./#/demo');
  await press(page, 'Present');
  await expect(page.getByRole('navigation', { name: 'Places' })).toBeHidden();
  await expect(section(page, /^SmolLM2/)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Space');
  await expect(stage(page)).toHaveAccessibleName(/^After step 1/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const format of ['Code', 'Spreadsheet', 'Story', 'Needle']) {
    await pick(page, 'Format', format);
    await expect(stage(page)).toHaveAccessibleName(/^At the start/);
    await section(page, 'Prompt').focus();
    await page.keyboard.press('ArrowRight');
    expect(await stage(page).getAttribute('aria-label')).toMatch(/^After step 1/);
    await expect(page.locator('[aria-current=step]')).toContainText(/^\s*1/);
    await page.keyboard.press('a');
    await expect(main(page)).toContainText(/the answer is 7/i);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Places' })).toBeVisible();
});

test('typed steps get their own truth and link, and what is wrong is pointed out', async ({ page }) => {
  await page.goto('./#/demo?id=nonsense');
  await expect(page.getByRole('alert')).toContainText('not a sample id');
  await visit(page, 'Go to the opening scene.');
  await page.getByText('Edit the steps').click();
  const box = page.getByLabel('Starting values, then steps');
  await box.fill('A = 1\nB = 2\njuggle A\nA += 4');
  await expect(main(page)).toContainText('Line 3: "juggle A" cannot be read.');
  await box.fill('A = 1\nB = 2\nswap a b\nA += 4');
  await press(page, 'Put it on the stage');
  await expect(page).toHaveURL(/steps=A/);
  await page.reload();
  await press(page, 'Ask now');
  await expect(stage(page)).toHaveAccessibleName('After step 2: A is 6, B is 1.');
  await expect(main(page)).toContainText('This was not recorded');

  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('works only on this machine');
  await page.getByLabel('Public address').fill('example.org/talk');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
    `https://example.org/talk/${new URL(page.url()).hash}`,
  );
  await page.context().grantPermissions(['clipboard-write']);
  await page.getByRole('dialog').getByRole('button', { name: /^Copy/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Copied.');
  await page.getByLabel('Public address').fill('example.org/other');
  await expect(page.getByRole('dialog')).not.toContainText('Copied.');
});

test('a trial opens from Results with its reply, and is asked again only on a click', async ({ page }) => {
  let isBroken = false;
  const answer = (call: Call) => (isBroken ? call.fail(400, 'Out of order') : call.say({ text: '99999' }));
  await withServer(page, answer, async (calls) => {
    await addCells(page, 'recall/config', { tokens: '1024' });
    await choose(page, 'Direct');
    await start(page, 1);
    await finish(page);
    const sent = calls.length;
    await press(page, 'Read the trials');
    await visit(page, 'Open in the demo');
    await expect(section(page, 'Stored trial')).toContainText('99999');
    await expect(main(page)).toContainText('Evidence (');
    expect(calls).toHaveLength(sent);

    await press(page, 'Load the model');
    await expect(section(page, /^m$/)).toContainText('Live');
    isBroken = true;
    await press(page, 'Ask now');
    await expect(section(page, /^m$/)).toContainText('does not count against the model');
    await expect(section(page, /^m$/)).not.toContainText(/Wrong|No answer/);
    isBroken = false;
    await press(page, 'Try again');
    await expect(section(page, /^m$/)).toContainText('99999');
    const asked = (some: Call[]) => some.findLast(({ prompt }) => prompt.endsWith('only.'))!.body.messages;
    expect(asked(calls.slice(sent))).toEqual(asked(calls.slice(0, sent)));

    await press(page, 'Share');
    await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
    await page.reload();
    await expect(section(page, 'Stored trial')).toContainText(/From the link.*99999/s);
  });
});

test('a rehearsed talk is exported, and one key plays its recording', async ({ page }) => {
  await withServer(page, missSwaps, async (calls) => {
    await visit(page, 'Demo');
    await press(page, 'Add to talk');
    await pick(page, 'Steps', '2');
    await press(page, 'Add to talk');
    await visit(page, 'Talk');
    await press(page, 'Move item 2 up');
    await press(page, 'Check that it works offline');
    await expect(main(page)).toContainText('lacks items 1, 2');
    await press(page, 'Rehearse and record');
    await expect(main(page)).toContainText('plays every item');
    await expect(main(page)).toContainText('Not ready. m runs on a server');
    await expect(page.getByRole('listitem').getByText('Wrong')).toHaveCount(2);
    await expectAccessible(page);

    const buffer = await readFile(await exported(page, 'Export'));
    page.once('dialog', (dialog) => dialog.accept());
    await press(page, 'Delete');
    await expect(main(page)).toContainText('Nothing here yet');
    await page.getByLabel('Import a talk').setInputFiles({ name: 'a.talk.json', mimeType: '', buffer });
    await press(page, 'Give the talk');
    await expect(section(page, /^m$/)).toContainText('Live');
    const sent = calls.length;
    await page.keyboard.press('r');
    await page.keyboard.press('PageDown');
    await expect(section(page, 'Stage')).toContainText('cup N');
    await page.keyboard.press('a');
    await expect(section(page, /^m$/)).toContainText(WRONG);
    await expect(section(page, /^m$/)).toContainText('Recording');
    await page.keyboard.press('s');
    await expect(main(page)).toContainText('Shrunk from 11 lines to 3');
    expect(calls).toHaveLength(sent);

    const place = page.getByRole('group', { name: 'Presenter' });
    await press(page, 'P Previous');
    await expect(stage(page)).toHaveAccessibleName(/^At the start/);
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await press(page, 'N Next');
    await page.reload();
    await expect(place).toContainText('2 of 2');
    await expect(section(page, /^m$/)).toContainText('Recording');
  });
});

test('a model in the browser and a server take one sample side by side', async ({ page }) => {
  await withServer(page, missSwaps, async () => {
    await addModelFile(page, await tinyModel());
    await visit(page, 'Demo');
    const beside = page.getByRole('combobox', { name: 'Beside it' });
    await beside.selectOption({ label: (await beside.getByText(/^m ·/).innerText()).trim() });
    await press(page, 'Load both');
    await expect(section(page, 'Tiny')).toContainText('Live', { timeout: 120_000 });
    await page.getByRole('button', { name: 'Ask now' }).first().click();
    await expect(section(page, /^m$/)).toContainText(WRONG);
    await expect(section(page, 'Tiny')).toContainText(/the answer is 7/i);
    await page.getByText('The belief of Tiny as a table').click();
    await expect(page.getByRole('row')).toHaveCount(1 + 7);
  });
});
