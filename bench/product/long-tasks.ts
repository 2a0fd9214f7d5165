import type { Page } from '@playwright/test';
import { writeRunFile } from '../../src/formats/run-file.ts';
import { addCells, choose, importRunFile, press, section, visit } from '../../tests/support/app.ts';
import { scriptedRun } from '../../tests/support/scripted-run.ts';
import { tinyModel } from '../../tests/support/tiny-model.ts';
import { makeRun } from '../../tests/support/trials.ts';
import { timeRun, useModel } from './app-run.ts';
import { interleaved, listed, type Measurement, median, type Row } from './measure.ts';

const MILLION = 2 ** 20;
/** The browser reports no shorter task. */
const SHORTEST_MS = 50;

/** The longest task on the page's thread while `work` runs, and until it has been painted. */
async function longestDuring(page: Page, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: 'longtask' });
    return { tasks, observer };
  });
  await work();
  await page.waitForTimeout(1000);
  return watch.evaluate(({ tasks, observer }) =>
    Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration)),
  );
}

function row(when: string, longest: number[]): Row {
  const ms = median(longest);
  return {
    what: `the longest main-thread task ${when}`,
    figure: ms < SHORTEST_MS ? `under ${SHORTEST_MS} ms` : `${Math.round(ms)} ms`,
    target: 'under 100 ms',
    met: ms < 100,
    detail: `By repeat: ${listed(longest, 0)} ms, where 0 is under ${SHORTEST_MS}.`,
  };
}

export const longTasks: Measurement = async (rig) => {
  const model = { ...makeRun().model, name: 'Long', trainedLength: 2 * MILLION };
  const record = await scriptedRun([{ tasks: ['tracking/ledger'], lengths: [MILLION] }], 1, () => false, {
    model,
  });
  await rig.inApp(async (page) => {
    await importRunFile(page, 'run.jsonl', [...writeRunFile(record)].join(''));
    await page.getByRole('link', { name: model.name, exact: true }).waitFor();
  });
  // The trained model would take an hour to fill every chart of the standard suite.
  const instant = await tinyModel({ trainedLength: 16_384 });

  const during = (path: string, chooseCells: (page: Page) => Promise<void>) => () =>
    rig.inApp(async (page) => {
      await useModel(page, path);
      await chooseCells(page);
      await page.getByLabel('Samples a cell').fill('1');
      await page.waitForTimeout(1000);
      return longestDuring(page, () => timeRun(page, 1));
    });
  const { run, wideRun, prompt } = await interleaved(rig.repeats, {
    run: during(rig.model.path, (page) => addCells(page, 'ladder/soluble', { steps: '1, 2, 4, 8' })),
    wideRun: during(instant, (page) => choose(page, 'Standard')),
    prompt: () =>
      rig.inApp(async (page) => {
        await visit(page, 'Results');
        await visit(page, model.name);
        await section(page, 'Cells').waitFor();
        await page.waitForTimeout(1000);
        return longestDuring(page, async () => {
          await press(page, 'Read the trials');
          await section(page, 'Prompt').locator('pre').first().waitFor();
        });
      }),
  });
  return [
    row('during a run', run),
    row('during the standard suite, on an instant model', wideRun),
    row('on opening a 1M-token prompt', prompt),
  ];
};
