import { expect } from '@playwright/test';
import { writeRunFile } from '../../src/formats/run-file.ts';
import {
  onEveryPage,
  addCells,
  addModelFile,
  exportedRun,
  finish,
  importRunFile,
  press,
  section,
  start,
  test,
  visit,
} from '../support/app.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { staticHost } from '../support/static-host.ts';
import { tinyModel } from '../support/tiny-model.ts';
import { expectUsable } from '../support/usable.ts';

test('with no service worker, a model runs on one thread on a host that sets no headers', async ({
  page,
}) => {
  const host = await staticHost();
  await page.goto(host.url);
  await addModelFile(page, await tinyModel());
  await addCells(page, 'ladder/aperiodic', { steps: '1' });
  await expect(page.getByText('only one thread')).toBeVisible();
  await start(page, 1);
  await finish(page);
  expect((await exportedRun(page)).trials[0]!.reply).not.toBeNull();
  expect(host.strays).toEqual([]);
  host.stop();
});

test('the policy holds on any host, and a breach in a page or a worker is noticed', async ({
  page,
  site,
  violations,
}) => {
  const host = await staticHost();
  await page.goto(host.url);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
  });
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  await expect.poll(() => violations).toEqual([expect.stringContaining('inline')]);
  host.stop();

  const starting = page.waitForEvent('worker', (worker) => worker.url().startsWith(site));
  await page.goto(`${site}#/run/suite`);
  await (await starting).evaluate(() => void setTimeout(() => setTimeout('1')));
  await expect.poll(() => violations[1]).toContain('eval');
  violations.length = 0;
});

test('the Classify page gives a level with its reason, and explains a bad machine', async ({ page }) => {
  await page.goto('./#/classify');
  const level = section(page, 'Its level');
  await press(page, 'Four cups');
  await expect(level.locator('[aria-current=true]')).toContainText('soluble');
  await press(page, 'Five cups');
  await expect(level.locator('[aria-current=true]')).toContainText('general-finite');
  await expect(level).toContainText('120');
  await page.getByRole('textbox').fill('{"states": 2, "moves": {"jump": [0, 2]}}');
  await expect(level.getByRole('alert')).toContainText('jump');
  const typed = await page.getByRole('textbox').inputValue();
  await press(page, 'Counter');
  await page.reload();
  await press(page, 'Yours 1');
  await expect(page.getByRole('textbox')).toHaveValue(typed);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 375],
] as const) {
  test(`every page is accessible and fits, ${colorScheme}, ${width} pixels wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const grid = { tasks: ['ladder/soluble'], settings: { format: ['code', 'cups'], steps: [1, 4] } };
    const record = await scriptedRun([grid], 4, ({ index }) => index < 2);
    await page.goto('./');
    await importRunFile(page, 'run.jsonl', [...writeRunFile(record)].join(''));
    await visit(page, record.run.model.name);
    await section(page, 'Cells').waitFor();
    await expectUsable(page);
    await press(page, 'Read the trials');
    await section(page, 'Prompt').waitFor();
    await expectUsable(page);
    await press(page, 'Close');
    await onEveryPage(page, () => expectUsable(page));
  });
}
