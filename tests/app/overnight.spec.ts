import { stat } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import type { Trial } from '../../src/core/records/trial.ts';
import { generateSample } from '../../src/core/tasks/sample.ts';
import { PATIENCE_MS } from '../../src/session/watchdog.ts';
import {
  addCells,
  addModelAddress,
  addModelFile,
  press,
  section,
  start,
  test,
  visit,
} from '../support/app.ts';
import { breakEngine, storedTrials } from '../support/faults.ts';
import { startMirror } from '../support/mirror.ts';
import { tinyModel } from '../support/tiny-model.ts';

// Faults of a model that runs in the tab. The tiny model takes a token for each byte.

test.use({ serviceWorkers: 'block' });

const SLOW = { timeout: 200_000 };
const PAST_THE_SHORTEST = generateSample('ladder/aperiodic@2:steps=1:seed=0:index=0').input.length + 100;

async function startRun(page: Page, steps: string): Promise<void> {
  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await addCells(page, 'ladder/aperiodic', { steps });
  await start(page, 2);
}

const finished = (page: Page) => expect(section(page, 'Progress')).toContainText('Finished', SLOW);

/** For each trial, its steps and how it ended. One with no reply must be an error, which has no score. */
function endings(trials: Trial[]): string[] {
  for (const trial of trials.filter(({ reply }) => reply === null)) {
    expect(trial).toMatchObject({ outcome: 'error', score: null });
  }
  return trials.map(({ id, error }) => `${/steps=(\d+)/.exec(id)![1]} ${error?.kind ?? 'answered'}`).sort();
}

test('a device that is lost twice marks that length and longer ones, and the rest goes on', async ({
  page,
  context,
}) => {
  const losses = await breakEngine(context, 'loses the device', PAST_THE_SHORTEST, 2);
  await startRun(page, '1, 24, 32');
  await finished(page);
  await expect(section(page, 'Progress')).toContainText('4 trials ended in an error');
  const first = await storedTrials(page);
  expect(losses.count).toBe(2);
  expect(endings(first)).toEqual([
    ...['1 answered', '1 answered'],
    ...['24 device_lost', '24 skipped'],
    ...['32 skipped', '32 skipped'],
  ]);

  await press(page, 'Resume');
  await expect(section(page, 'Progress')).not.toContainText('ended in an error', SLOW);
  await finished(page);
  const all = await storedTrials(page);
  expect(all.slice(0, 2)).toEqual(first.filter(({ reply }) => reply !== null));
  expect(all.map(({ error }) => error)).toEqual(Array(6).fill(undefined));
});

const ALL_ANSWERED = ['1 answered', '1 answered', '24 answered', '24 answered'];

test('a worker that dies is replaced', async ({ context }) => {
  const deaths = await breakEngine(context, 'dies', PAST_THE_SHORTEST, 1);
  // Not the fixture's page, which would fail the test for the worker's error.
  const page = await context.newPage();
  await startRun(page, '1, 24');
  await finished(page);
  expect([deaths.count, endings(await storedTrials(page))]).toEqual([1, ALL_ANSWERED]);
});

test('a worker that stalls is replaced, but not for the time that the machine slept', async ({
  page,
  context,
}) => {
  const stalls = await breakEngine(context, 'stalls', PAST_THE_SHORTEST, 1);
  let workers = 0;
  page.on('worker', (worker) => worker.url().includes('/gguf-') && workers++);
  await page.clock.install();
  await startRun(page, '1, 24');
  await expect.poll(() => stalls.count, SLOW).toBe(1);
  const [before, started] = [await storedTrials(page), workers];

  await page.clock.fastForward('08:00:00');
  await page.clock.runFor(PATIENCE_MS / 2);
  expect([await storedTrials(page), workers]).toEqual([before, started]);
  await page.clock.runFor(PATIENCE_MS / 2);
  await finished(page);
  const all = await storedTrials(page);
  expect([all.slice(0, 1), endings(all)]).toEqual([before, ALL_ANSWERED]);
});

test('a killed tab is resumed, and a sample that kills it twice is left out', async ({ context }) => {
  const hangs = await breakEngine(context, 'stalls', PAST_THE_SHORTEST, Infinity);
  let page = await context.newPage();
  await startRun(page, '1, 24');
  let before: Trial[] = [];
  for (const [earlier, told] of ['Its tab was killed', 'killed its tab twice'].entries()) {
    await expect.poll(() => hangs.count, SLOW).toBe(earlier + 1);
    if (earlier === 0) before = await storedTrials(page);
    const session = await context.newCDPSession(page);
    void session.send('Page.crash').catch(() => undefined);
    await page.waitForEvent('crash');
    page = await context.newPage();
    await page.goto('./');
    await expect(page.getByText('has 1 of its 4 trials')).toContainText(told);
    await press(page, 'Resume');
  }
  await finished(page);
  const all = await storedTrials(page);
  expect(all.slice(0, 1)).toEqual(before);
  expect([hangs.count, ...endings(all)]).toEqual([
    2,
    '1 answered',
    '1 answered',
    '24 skipped',
    '24 tab_killed',
  ]);
});

/** Changes weights and leaves the size and the header, so that the file would still load. */
function damageStoredModel(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle('gguf');
    for await (const name of root.keys()) {
      const file = await (await root.getDirectoryHandle(name)).getFileHandle('part-1.gguf');
      const position = (await file.getFile()).size - 5000;
      const writer = await file.createWritable({ keepExistingData: true });
      await writer.write({ type: 'write', position, data: new Uint8Array(4096) });
      await writer.close();
    }
  });
}

test('a download that is cut at 95% goes on from there, and one damaged in storage is fetched again', async ({
  page,
}) => {
  const file = await tinyModel();
  const { size } = await stat(file);
  const mirror = await startMirror({ '/tiny.gguf': file });
  try {
    await page.goto('./');
    await addModelAddress(page, `${mirror.url}/tiny.gguf`);
    mirror.requests.length = 0;
    // The cut comes between two chunks, and this makes them a fiftieth of the file.
    mirror.throttle(0.4 * size);
    mirror.cutOff(0.95 * size, 1);
    await addCells(page, 'ladder/aperiodic', { steps: '1' });
    await start(page, 2);
    await finished(page);
    const starts = () => mirror.requests.map(({ range }) => Number(/\d+/.exec(range ?? '0')) / size);
    expect(starts()).toEqual([0, expect.closeTo(0.93, 1)]);
    const before = await storedTrials(page);

    mirror.throttle(Infinity);
    await damageStoredModel(page);
    await visit(page, 'See the results');
    await page.getByLabel('More samples a cell').fill('1');
    await press(page, 'Add and run');
    await expect(section(page, 'Progress')).toContainText('3 of 3 trials', SLOW);
    expect(starts().slice(2)).toEqual([0]);
    const all = await storedTrials(page);
    expect([all.slice(0, 2), endings(all)]).toEqual([before, Array(3).fill('1 answered')]);
  } finally {
    await mirror.close();
  }
});

test("a damaged copy of the user's own file scores nothing", async ({ page }) => {
  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await damageStoredModel(page);
  await addCells(page, 'ladder/aperiodic', { steps: '1' });
  await start(page, 1);
  await expect(page.getByRole('alert')).toContainText('was damaged. Add the file again');
  expect(await storedTrials(page)).toEqual([]);
});
