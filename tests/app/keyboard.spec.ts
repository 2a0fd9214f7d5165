import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { readRunFile, writeRunFile } from '../../src/formats/run-file.ts';
import { importRunFile, section, test, visit } from '../support/app.ts';
import { mockServer } from '../support/mock-server.ts';
import { scriptedRun } from '../support/scripted-run.ts';
import { expectUsable } from '../support/usable.ts';

const MOST_STOPS = 80;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Presses `key` until `target` has the focus, which must show at every stop on the way. */
async function reach(target: Locator, key = 'Tab'): Promise<void> {
  const element = (await target.elementHandle())!;
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    const { isThere, unseen } = await element.evaluate((wanted) => {
      const focused = document.activeElement as HTMLElement;
      const marked = focused.matches('.visually-hidden') ? focused.parentElement! : focused;
      const shows = focused.tabIndex < 0 || getComputedStyle(marked).outlineStyle !== 'none';
      return { isThere: focused === wanted, unseen: shows ? '' : focused.outerHTML };
    });
    expect(unseen).toBe('');
    if (isThere) return;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused({ timeout: 1 });
}

async function use(target: Locator, key?: string): Promise<void> {
  await expect(target).toBeEnabled();
  await reach(target, key);
  await target.page().keyboard.press('Enter');
}

async function type(target: Locator, text: string): Promise<void> {
  await reach(target);
  await target.page().keyboard.type(text);
}

async function pick(page: Page, group: string | RegExp, name: RegExp): Promise<void> {
  const radios = page.getByRole('radiogroup').filter({ hasText: group });
  await reach(radios.getByRole('radio', { checked: true }));
  await reach(radios.getByRole('radio', { name }), 'ArrowDown');
}

test('keys alone add a model, do a run, open a trial and export', async ({ page }) => {
  const { keyboard } = page;
  const main = page.getByRole('main');
  const server = await mockServer();
  try {
    await page.goto('./');
    await use(link(page, 'Add your own'));
    await expect(main).toBeFocused();
    await pick(page, 'A server', /^A server/);
    await type(page.getByLabel('Address of the server'), server.url);
    await type(page.getByLabel('Name of the model there'), 'm\n');
    await use(link(page, 'Run it.'));
    await expect(main).toBeFocused();

    await use(link(page, 'Suites'));
    await pick(page, 'Your own cells', /^Your own cells/);
    await type(page.getByRole('textbox', { name: /^tokens / }), '1,024\n');
    await expect(page.getByRole('list', { name: 'Your cells' }).getByRole('listitem')).toHaveText(
      Array(4).fill(/1K/),
    );
    await type(page.getByLabel('Samples a cell'), '1');
    await expect(section(page, 'Plan')).toContainText('1 × 4 cells');
    await expectUsable(page);
    await use(button(page, 'Start'));
    await expect(section(page, 'Progress')).toContainText('Finished');
    await expect(main).toBeFocused();
    await expectUsable(page);
  } finally {
    await server.close();
  }

  await use(link(page, 'See the results'));
  await use(button(page, 'Read the trials'));
  const second = page.getByRole('navigation', { name: 'Trials' }).getByRole('button').nth(1);
  await use(second);
  await expect(second).toHaveAttribute('aria-current', 'true');
  await reach(section(page, 'Reply'));
  await keyboard.press('Tab');
  await keyboard.press('Tab');
  await expect(page.locator('dialog :focus')).toHaveCount(1);
  await keyboard.press('Escape');
  await expect(button(page, 'Read the trials')).toBeFocused();

  const [file] = await Promise.all([page.waitForEvent('download'), use(button(page, 'Export run file'))]);
  expect(readRunFile(await readFile(await file.path())).record.trials).toHaveLength(4);
  await expect(button(page, 'Export run file')).toBeFocused();

  const menu = button(page, 'More exports');
  const [first, last] = [/^HTML report/, /^Every Eval/].map((name) => page.getByRole('menuitem', { name }));
  await use(menu);
  await expect(first!).toBeFocused();
  await keyboard.press('ArrowUp');
  await expect(last!).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(first!).toBeFocused();
  await keyboard.press('Escape');
  await expect(menu).toBeFocused();
  await keyboard.press('Enter');
  await expect(first!).toBeFocused();
  const [report] = await Promise.all([page.waitForEvent('download'), keyboard.press('Enter')]);
  expect(report.suggestedFilename()).toMatch(/\.html$/);
  await expect(menu).toBeFocused();
});

test('every chart of a report has a table, which does what a click on a point does', async ({ page }) => {
  const grids = [{ tasks: ['recall/config', 'tracking/world', 'pattern/market'], lengths: [1024, 2048] }];
  const record = await scriptedRun(grids, 2, ({ index }) => index === 0);
  await page.goto('./');
  await importRunFile(page, 'run.jsonl', [...writeRunFile(record)].join(''));
  await visit(page, record.run.model.name);
  const curves = section(page, 'Accuracy against length');
  const dialog = page.getByRole('dialog');
  await curves.locator('[cursor=pointer] circle').first().click();
  await section(page, 'Prompt').waitFor();
  const byClick = await dialog.getByRole('navigation').innerText();
  await page.keyboard.press('Escape');

  const charted = await page.locator('section:has([role=img] svg)').all();
  expect(charted.length).toBeGreaterThan(2);
  for (const one of charted) {
    await one.getByText('As a table').press('Enter');
    await expect(one.locator('tbody tr').first()).toBeVisible();
  }
  await expectUsable(page);
  const point = curves.getByRole('table').getByRole('button').first();
  await point.press('Enter');
  await expect(dialog.getByRole('navigation')).toHaveText(byClick, { useInnerText: true });
  await page.keyboard.press('Escape');
  await expect(point).toBeFocused();
});
