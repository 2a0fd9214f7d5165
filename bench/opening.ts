// How long a large run takes to open in the page, and how it scrolls: npm run build && npx tsx bench/opening.ts
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Page } from '@playwright/test';
import { parseId } from '../src/core/tasks/sample-id.ts';
import { chromiumLaunchOptions } from '../tests/support/browsers.ts';
import { makeRun } from '../tests/support/trials.ts';
import { CELLS, trialsOf } from './many-trials.ts';

const BATCH = 10_000;
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Straight into the database, since an import would generate every sample again to check it. */
async function store(page: Page, id: string, count: number): Promise<void> {
  const cells = CELLS.map((key) => parseId(`${key}:seed=0:index=0`).cell);
  const run = makeRun({ id, modes: ['direct', 'reasoning'], suite: { name: id, version: 1, cells, count } });
  const trials = trialsOf(count);
  for (let from = 0; from < trials.length; from += BATCH) {
    await page.evaluate(
      async (text) => {
        const { run, trials } = JSON.parse(text);
        const opening = indexedDB.open('longtrack');
        await new Promise((done) => opening.addEventListener('success', done));
        const write = opening.result.transaction(['runs', 'trials'], 'readwrite');
        write.objectStore('runs').put(run);
        for (const trial of trials) write.objectStore('trials').put({ run: run.id, trial });
        await new Promise((done) => write.addEventListener('complete', done));
      },
      JSON.stringify({ run, trials: trials.slice(from, from + BATCH) }),
    );
  }
}

/** Milliseconds from following the link until each selector's element has been painted. */
function open(page: Page, id: string, selectors: string[]): Promise<number[]> {
  return page.evaluate(
    async ({ id, selectors }) => {
      const start = performance.now();
      location.hash = `#/results/${id}`;
      const times = [];
      for (const selector of selectors) {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        // This is the frame that paints it. An urgent task runs after that, and before the next section is drawn.
        await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
        times.push(performance.now() - start);
      }
      return times;
    },
    { id, selectors },
  );
}

/** What the browser alone takes to hand over the rows. */
function read(page: Page, id: string): Promise<number> {
  return page.evaluate(async (id) => {
    const opening = indexedDB.open('longtrack');
    await new Promise((done) => opening.addEventListener('success', done));
    const start = performance.now();
    const reading = opening.result
      .transaction('trials')
      .objectStore('trials')
      .getAll(IDBKeyRange.bound([id], [id, []]));
    await new Promise((done) => reading.addEventListener('success', done));
    return reading.result.length > 0 ? performance.now() - start : NaN;
  }, id);
}

/** The 95th percentile of the time between frames. */
function scroll(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame); gaps.length < 100;) {
      document.querySelector(selector)!.scrollBy(0, 60);
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return Math.round(gaps.sort((a, b) => a - b)[94]!);
  }, selector);
}

const profile = await mkdtemp(join(tmpdir(), 'longtrack-bench-'));
const server = spawn('node', ['dist-cli/longtrack.js', 'serve', '--port', '0']);
const browser = await chromium.launchPersistentContext(profile, chromiumLaunchOptions());
try {
  const [url] = await once(createInterface(server.stdout), 'line');
  const page = await browser.newPage();
  const afresh = async (): Promise<void> => {
    await page.goto('about:blank');
    await page.goto(`${url}#/classify`);
    await page.getByRole('heading', { level: 1 }).waitFor();
  };
  const rows = [];
  for (const count of [100, 1000]) {
    await afresh();
    await store(page, `run-${count}`, count);
    const [times, readings]: [number[][], number[]] = [[], []];
    for (let repeat = 0; repeat < 3; repeat++) {
      await afresh();
      readings.push(await read(page, `run-${count}`));
      await afresh();
      times.push(await open(page, `run-${count}`, ['[aria-label^="Result of"]', '[aria-label="Cells"]']));
    }
    const pageFrame = await scroll(page, 'html');
    await page.getByRole('button', { name: 'Read the trials' }).click();
    await page.getByRole('region', { name: 'Prompt' }).waitFor();
    rows.push({
      trials: 100 * count,
      'ms to the card': Math.round(median(times.map(([first]) => first!))),
      'ms for IndexedDB alone': Math.round(median(readings)),
      'ms to the last section': Math.round(median(times.map(([, last]) => last!))),
      'ms a frame, report': pageFrame,
      'ms a frame, trials': await scroll(page, 'dialog nav > div'),
      load: +loadavg()[0]!.toFixed(1),
    });
  }
  console.table(rows);
} finally {
  await browser.close();
  server.kill();
  await rm(profile, { recursive: true });
}
