import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { appFiles, isAsset } from '../../src/workers/offline/files.ts';
import {
  onEveryPage,
  addCells,
  addModelAddress,
  addModelFile,
  choose,
  exportedRun,
  finish,
  press,
  section,
  start,
  test as base,
  visit,
} from '../support/app.ts';
import { startMirror } from '../support/mirror.ts';
import { mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';
import { NEXT_RELEASE, nextRelease, staticHost } from '../support/static-host.ts';
import { tinyModel } from '../support/tiny-model.ts';

const test = base.extend<{ caching: string; host: Awaited<ReturnType<typeof staticHost>> }>({
  // The browser's own cache would hide a file that the service worker lacks.
  caching: ['no-store', { option: true }],
  host: async ({ caching }, use) => {
    const host = await staticHost(caching);
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow' });

const BUILT = readdirSync('dist/assets').map((name) => `assets/${name}`);
const WRONG = 'Wrong: it said 8, and the answer is 7.';
const SLOW = { timeout: 90_000 };
const heading = (page: Page) => page.getByRole('main').getByRole('heading', { level: 1 });
const isIsolated = (page: Page) => page.evaluate(() => crossOriginIsolated);

const kept = (page: Page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.startsWith('longtrack/site'));
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url.replace(new URL('.', location.href).href, ''));
  });

const untilKept = (page: Page, paths: string[]) =>
  expect.poll(() => kept(page), SLOW).toEqual(expect.arrayContaining(paths));

/** On a busy machine the app may start before the service worker does. */
async function open(page: Page, link = './'): Promise<void> {
  await page.goto(link);
  await heading(page).waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  if (!(await isIsolated(page))) await page.reload();
}

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  return () => loads;
}

test('a model that has run once runs with every server stopped, and no other host is ever asked', async ({
  page,
  context,
  host,
}) => {
  const mirror = await startMirror({ '/tiny.gguf': await tinyModel() });
  const origins = new Set<string>();
  const answeredForMirror: string[] = [];
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  context.on('response', (response) => {
    const isHandled = response.fromServiceWorker() || response.request().serviceWorker();
    if (isHandled && response.url().startsWith(mirror.url)) answeredForMirror.push(response.url());
  });

  await open(page, './#/models');
  await untilKept(page, appFiles(BUILT));
  expect(host.sent.filter(({ path }) => /\.wasm|webllm/.test(path))).toEqual([]);
  await addModelAddress(page, `${mirror.url}/tiny.gguf`);
  await addCells(page, 'ladder/aperiodic', { steps: '1' });
  await start(page, 1);
  await expect(section(page, 'Progress')).toContainText('Finished', SLOW);
  expect(
    await Promise.all(
      page
        .workers()
        .slice(0, 2)
        .map((worker) => worker.evaluate(() => crossOriginIsolated)),
    ),
  ).toEqual([true, true]);
  host.stop();
  await mirror.close();

  await page.reload();
  await addCells(page, 'ladder/soluble', { steps: '2' });
  expect(await isIsolated(page)).toBe(true);
  await start(page, 1);
  await finish(page);
  const { trials } = await exportedRun(page);
  expect(trials.map(({ reply }) => typeof reply)).toContain('string');
  expect(trials.filter(({ outcome }) => outcome === 'error')).toEqual([]);
  await page.getByRole('button', { name: 'More exports' }).click();
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'HTML report' }).click(),
  ]);
  await onEveryPage(page, () => expect(heading(page)).toBeVisible());
  expect([...origins].sort()).toEqual([new URL(host.url).origin, mirror.url].sort());
  expect(answeredForMirror).toEqual([]);
  expect(host.strays).toEqual([]);
});

test('a host that sets no headers gets isolation by one reload, which keeps the link', async ({
  page,
  host,
}) => {
  const loads = countLoads(page);
  // The wait for the service worker then has no end, however busy the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('./?from=talk#/classify');
  await expect(heading(page)).toBeVisible(SLOW);
  await page.clock.resume();
  expect([page.url(), loads(), await isIsolated(page)]).toEqual([`${host.url}?from=talk#/classify`, 2, true]);

  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  for (const { src } of JSON.parse(data!).icons) expect((await page.request.get(src)).ok(), src).toBe(true);
});

test('a browser that stays unisolated is not reloaded again', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'crossOriginIsolated', { value: false }));
  const loads = countLoads(page);
  await page.goto('./');
  await expect(heading(page)).toBeVisible(SLOW);
  expect(loads()).toBeLessThanOrEqual(2);
});

test('another program at the same address is left alone', async ({ page, host }) => {
  await open(page);
  host.deploy((folder) =>
    writeFileSync(join(folder, 'index.html'), '<script>document.title = "Other"</script>'),
  );
  await page.reload();
  await expect(page).toHaveTitle('Other');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ caching: 'max-age=600', hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });

  test('the Demo takes under 1 MB and no reload, and then plays offline', async ({ page, host }) => {
    const loads = countLoads(page);
    const play = async () => {
      await press(page, 'Ask now');
      await expect(page.getByRole('main')).toContainText(WRONG);
    };
    await page.goto('./#/demo');
    await play();
    await untilKept(page, host.sent.map(({ path }) => path.slice(1)).filter(isAsset));
    const bytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
    test.info().annotations.push({ type: 'bytes', description: String(bytes) });
    expect(bytes, JSON.stringify(host.sent)).toBeLessThan(1e6);
    expect(host.sent.filter(({ path }) => /wasm|gguf|webllm|mlc/.test(path))).toEqual([]);
    expect(loads()).toBe(1);

    host.stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await play();
  });
});

test('a rehearsed talk plays with the site and its model gone', async ({ page, host }) => {
  const server = await mockServer(({ body, prompt, say, json }) => {
    if (body.prompt === undefined) return say({ text: '99999' });
    const usage = { prompt_tokens: prompt.length, completion_tokens: 1 };
    json({ choices: [{ logprobs: { top_logprobs: [{ ' 8': -0.2, ' the': -3 }] } }], usage });
  });
  await open(page);
  await addServedModel(page, server.url, '');
  await visit(page, 'Run it.');
  await visit(page, 'Demo');
  await press(page, 'Add to talk');
  await visit(page, 'Talk');
  await press(page, 'Check that it works offline');
  await expect(page.getByRole('main')).toContainText('lacks item');
  await press(page, 'Rehearse and record');
  await expect(page.getByRole('main')).toContainText('plays every item');
  await expect(page.getByRole('main')).toContainText('The page is cached');
  await untilKept(page, appFiles(BUILT));
  host.stop();
  await server.close();

  await page.reload();
  await press(page, 'Give the talk');
  await expect(section(page, /^m$/)).toContainText('Recording');
  await page.keyboard.press('a');
  await expect(section(page, /^m$/)).toContainText('99999');
});

test(
  'a release that is deployed mid-run is offered, and costs the run nothing',
  { tag: '@release' },
  async ({ page, context, host }) => {
    const progress = page.getByRole('progressbar', { name: 'Trials' });
    const done = async () => Number(await progress.getAttribute('aria-valuenow'));
    const goesOn = async () => expect.poll(done, SLOW).toBeGreaterThan(await done());
    const entryOf = (tab: Page) => tab.locator('script[type=module]').getAttribute('src');
    await open(page);
    await addModelFile(page, await tinyModel());
    await addCells(page, 'ladder/aperiodic', { steps: '1' });
    await choose(page, 'Direct');
    await start(page, 5000);
    await goesOn();
    await untilKept(page, appFiles(BUILT));
    const loads = countLoads(page);

    host.deploy(nextRelease);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(section(page, 'New release')).toBeVisible();

    // A second tab gets the new release at once, and brings its service worker to both.
    const replaced = page.evaluate(
      () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve(true))),
    );
    const other = await context.newPage();
    await other.goto('./#/classify');
    expect(await entryOf(other)).toMatch(NEXT_RELEASE);
    await replaced;
    await expect(section(other, 'Its level')).toBeVisible();
    await expect(section(other, 'New release')).toBeHidden();
    await other.close();

    // The old tab starts a page and two workers that the host no longer has.
    await visit(page, 'Classify');
    await press(page, 'Five cups');
    await expect(section(page, 'Its level')).toContainText('120', SLOW);
    await visit(page, 'Run');
    await press(page, 'Stop');
    await press(page, 'Resume');
    await goesOn();
    expect(loads()).toBe(0);

    // The new release has been kept whole, with the engine, so taking it needs no network.
    host.stop();
    const before = await done();
    await press(page, 'Reload now');
    await expect.poll(() => entryOf(page)).toMatch(NEXT_RELEASE);
    await expect.poll(done, SLOW).toBeGreaterThan(before + 1);
    await press(page, 'Stop');
    await expect(section(page, 'Progress')).toContainText('Stopped');
    const finished = await done();
    await visit(page, 'See the results');
    const { trials } = await exportedRun(page);
    const indexes = trials.map(({ id }) => Number(/index=(\d+)/.exec(id)![1]));
    expect(indexes.toSorted((a, b) => a - b)).toEqual([...Array(finished).keys()]);
    expect(trials.filter(({ outcome, reply }) => outcome === 'error' || reply === null)).toEqual([]);
    const oldCode = async () =>
      (await kept(page)).filter((path) => BUILT.includes(path) && /\.(js|wasm)$/.test(path));
    await expect.poll(oldCode).toEqual([]);
  },
);
